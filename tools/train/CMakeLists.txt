find_package(CLI11 REQUIRED)

# A tool for developers, built only when asked for: cmake --build build/native --target train
add_library(training STATIC EXCLUDE_FROM_ALL self_play.cpp trainer.cpp)
target_include_directories(training PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(training PUBLIC tictactoe_engine)
# Lets the compiler vectorise square roots.
target_compile_options(training PRIVATE -fno-math-errno)
optimise_in_tests(training)

add_executable(train EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(train PRIVATE host training CLI11::CLI11)
