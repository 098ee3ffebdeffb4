add_test_program(rules SOURCES notation_test.cpp position_test.cpp variants_test.cpp
  USES tictactoe_rules)
