add_test_program(records SOURCES reader_test.cpp sgf_test.cpp writer_test.cpp USES records)
