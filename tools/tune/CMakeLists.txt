find_package(CLI11 REQUIRED)

# A tool for developers, built only when asked for: cmake --build build/native --target tune
add_executable(tune EXCLUDE_FROM_ALL
  game_record.cpp lessons.cpp main.cpp regression.cpp self_play.cpp weights_source.cpp)
target_link_libraries(tune PRIVATE engine CLI11::CLI11 fmt::fmt)
