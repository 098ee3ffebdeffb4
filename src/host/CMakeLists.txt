find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

add_host_library(host
  SOURCES columns.cpp descriptor.cpp line_reader.cpp memory_limit.cpp
          position_file.cpp position_text.cpp program_path.cpp record_file.cpp system_failure.cpp
          table_layout.cpp text_decoder.cpp
  USES tictactoe_engine records)
target_link_libraries(host PRIVATE Boost::headers Threads::Threads)
use_installed_headers(host PRIVATE rapidjson/encodedstream.h)
target_compile_definitions(host PUBLIC TICTACTOE_VERSION="${PROJECT_VERSION}")
