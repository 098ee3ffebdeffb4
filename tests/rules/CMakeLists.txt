add_test_program(rules
  SOURCES decimal_test.cpp notation_test.cpp position_test.cpp variants_test.cpp
  USES tictactoe_rules)
