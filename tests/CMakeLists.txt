find_package(GTest REQUIRED)

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(records)
add_subdirectory(match)
add_subdirectory(engine)
add_subdirectory(hosts)
add_subdirectory(store)
add_subdirectory(coach)
add_subdirectory(room)
add_subdirectory(tournament)
add_subdirectory(online)
add_subdirectory(releases)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_subdirectory(fuzz)
endif()

# Only so that clang-tidy and the warnings see it. tests/packages builds it as a user would.
add_executable(library_example EXCLUDE_FROM_ALL ../examples/library/main.cpp)
target_link_libraries(library_example PRIVATE tictactoe::core)
