add_core_library(rules
  SOURCES board.cpp level.cpp line.cpp notation.cpp position.cpp scanner.cpp shape.cpp)
use_installed_headers(rules PRIVATE utf8/core.h)
