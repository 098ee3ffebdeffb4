add_test_program(tournament
  SOURCES class_code_test.cpp simulation_test.cpp tournament_test.cpp
  USES room_protocol)
