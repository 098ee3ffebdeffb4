add_test_program(room SOURCES messages_test.cpp room_test.cpp USES room_protocol)
