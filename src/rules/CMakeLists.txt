add_core_library(tictactoe_rules
  SOURCES board.cpp decimal.cpp level.cpp line.cpp notation.cpp notation_parts.cpp position.cpp
    rules.cpp scanner.cpp set_up.cpp shape.cpp variants/reverse.cpp variants/standard.cpp
    variants/ultimate.cpp variants/vanishing.cpp)
