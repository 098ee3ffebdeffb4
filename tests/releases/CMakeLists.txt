add_test_program(releases SOURCES release_1_test.cpp USES match coach)
