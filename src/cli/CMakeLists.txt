find_package(CLI11 REQUIRED)

add_executable(tictactoe
  analyse_command.cpp
  arena_command.cpp
  arena_report.cpp
  backup_command.cpp
  batch.cpp
  bench_command.cpp
  bench_file.cpp
  board_drawing.cpp
  codingame_command.cpp
  convert_command.cpp
  default_database.cpp
  hint_command.cpp
  keywords.cpp
  main.cpp
  move_command.cpp
  play_command.cpp
  review_command.cpp
  serve_command.cpp
  solve_command.cpp)
target_link_libraries(tictactoe PRIVATE arena tictactoe_coach engine_protocol tictactoe_match server
  CLI11::CLI11 nlohmann_json::nlohmann_json)
compile_as_one(tictactoe)
