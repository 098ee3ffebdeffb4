add_test_program(hosts
  SOURCES arena_test.cpp brain_test.cpp line_reader_test.cpp position_file_test.cpp server_test.cpp
  USES arena http)
