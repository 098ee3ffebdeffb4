add_test_program(match
  SOURCES clock_test.cpp discard_test.cpp invariants_test.cpp turns_test.cpp variants_test.cpp
  USES match_protocol)
