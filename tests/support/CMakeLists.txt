add_library(test_support STATIC naive_referee.cpp positions.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PUBLIC TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(test_support PUBLIC tictactoe_rules)
optimise_in_tests(test_support)

# tests/rooms preloads this into the programs, and finds it beside them.
add_library(faulty_disk MODULE faulty_disk.cpp)
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)
set_target_properties(faulty_disk PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
