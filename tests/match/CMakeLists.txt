add_test_program(match
  SOURCES children_test.cpp clock_test.cpp discard_test.cpp invariants_test.cpp json_tree_test.cpp
    scores_test.cpp turns_test.cpp variants_test.cpp
  USES match_protocol)
