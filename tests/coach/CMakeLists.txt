add_test_program(coach SOURCES analysis_test.cpp lessons_test.cpp naive.cpp USES coach)
