add_test_program(coach SOURCES advice_checker.cpp analyser_test.cpp analysis_test.cpp naive.cpp
  oracle.cpp ruling_test.cpp truth_test.cpp USES tictactoe_coach)
add_test_program(lessons SOURCES endless_test.cpp examples_test.cpp lab_test.cpp lesson_checker.cpp
  lessons_test.cpp USES tictactoe_coach)
add_test_program(variant_coach SOURCES variant_checker.cpp variants_test.cpp USES tictactoe_coach)
optimise_in_tests(coach_test)
optimise_in_tests(lessons_test)
optimise_in_tests(variant_coach_test)
