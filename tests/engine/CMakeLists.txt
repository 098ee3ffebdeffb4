add_test_program(solver
  SOURCES classic_test.cpp minimax.cpp provers_test.cpp small_games_test.cpp solver_test.cpp
  USES tictactoe_engine)
add_test_program(player SOURCES budget_test.cpp levels_test.cpp playmate_test.cpp search_test.cpp
  USES tictactoe_engine)
add_test_program(tune SOURCES tune_test.cpp USES tuning)
add_test_program(ultimate SOURCES train_test.cpp ultimate_test.cpp USES training)
optimise_in_tests(solver_test)
optimise_in_tests(player_test)
