add_executable(fuzz
  gomocup_target.cpp http_target.cpp main.cpp match_target.cpp notation_target.cpp
  questions_target.cpp records_target.cpp room_target.cpp tournament_target.cpp)
target_link_libraries(fuzz PRIVATE engine_protocol gomocup http records_protocol test_support
  nlohmann_json::nlohmann_json)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# The tests' own libraries guide the fuzzer, so nothing is compiled twice. The searches are left
# out: they read no text, and would run several times slower.
foreach(library tictactoe_rules records tictactoe_match room protocol_json match_protocol
    records_protocol engine_protocol room_protocol tournament host gomocup http)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
optimise_in_tests(fuzz)
