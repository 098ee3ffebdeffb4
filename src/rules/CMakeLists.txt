add_core_library(rules
  SOURCES board.cpp level.cpp line.cpp notation.cpp position.cpp scanner.cpp shape.cpp)
target_include_directories(rules SYSTEM PRIVATE "${PROJECT_SOURCE_DIR}/third_party/utfcpp")
