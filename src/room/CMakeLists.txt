add_core_library(room
  SOURCES attendance.cpp room.cpp room_view.cpp tournament_game.cpp
  USES tictactoe_match)
