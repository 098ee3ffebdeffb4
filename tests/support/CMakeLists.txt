add_library(test_support STATIC positions.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PUBLIC TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(test_support PUBLIC rules)
