add_core_library(rules
  SOURCES board.cpp level.cpp line.cpp notation.cpp notation_parts.cpp position.cpp rules.cpp
    scanner.cpp set_up.cpp shape.cpp variants/reverse.cpp variants/standard.cpp
    variants/ultimate.cpp variants/vanishing.cpp)
use_installed_headers(rules PRIVATE utf8/core.h)
