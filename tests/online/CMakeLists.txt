add_test_program(online SOURCES lobby_test.cpp parts_test.cpp USES online)
