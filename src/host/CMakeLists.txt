add_host_library(host
  SOURCES descriptor.cpp line_reader.cpp position_file.cpp
  USES engine)
target_compile_definitions(host PUBLIC TICTACTOE_VERSION="${PROJECT_VERSION}")
