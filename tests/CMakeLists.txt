find_package(GTest REQUIRED)

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(match)
add_subdirectory(engine)
add_subdirectory(hosts)
add_subdirectory(coach)
