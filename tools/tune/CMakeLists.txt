find_package(CLI11 REQUIRED)

# A tool for developers, built only when asked for: cmake --build build/native --target tune
add_library(tuning STATIC EXCLUDE_FROM_ALL
  eval_model.cpp game_record.cpp policy_model.cpp self_play.cpp training_set.cpp weights_source.cpp)
target_include_directories(tuning PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(tuning PUBLIC tictactoe_engine fmt::fmt-header-only)
optimise_in_tests(tuning)

add_executable(tune EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(tune PRIVATE host tuning CLI11::CLI11)
