add_host_library(arena
  SOURCES arena_game.cpp bot_command.cpp bot_opponent.cpp child_process.cpp codingame.cpp
          codingame_player.cpp gomocup_player.cpp interrupt_handler.cpp level_player.cpp
          match_score.cpp openings.cpp program_player.cpp
  USES gomocup)
