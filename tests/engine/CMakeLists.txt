add_test_program(solver SOURCES classic_test.cpp USES engine)
