add_test_program(coach SOURCES analysis_test.cpp naive.cpp USES coach)
add_test_program(lessons SOURCES examples_test.cpp lesson_checker.cpp lessons_test.cpp USES coach)
