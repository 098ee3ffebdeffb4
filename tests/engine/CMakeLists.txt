add_test_program(solver
  SOURCES classic_test.cpp minimax.cpp provers_test.cpp solver_test.cpp
  USES engine)
