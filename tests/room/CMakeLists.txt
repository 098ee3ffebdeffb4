add_test_program(room
  SOURCES
    attendance_test.cpp messages_test.cpp room_test.cpp tournament_game_test.cpp variants_test.cpp
  USES room_protocol)
