# NAME.wasm, which answers the requests of `protocol`. The other arguments go to the linker.
function(add_wasm_module name protocol)
  add_executable(${name}_module abi.cpp ${protocol}_module.cpp)
  target_link_libraries(${name}_module PRIVATE ${protocol}_protocol)
  set_target_properties(${name}_module PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_options(${name}_module PRIVATE -mexec-model=reactor ${ARGN})
endfunction()

add_wasm_module(match match -Wl,-z,stack-size=262144 ${TICTACTOE_SMALLEST_LINK})
add_wasm_module(records records -Wl,-z,stack-size=262144,--max-memory=67108864)
foreach(name engine engine-simd)
  add_wasm_module(${name} engine -Wl,-z,stack-size=2097152,--max-memory=67108864)
endforeach()

# match.wasm is in the page's first load. It has its own copy of the rules, built for size.
get_target_property(rules tictactoe_rules SOURCES)
list(TRANSFORM rules PREPEND ../rules/)
target_sources(match_module PRIVATE ${rules} abort.cpp bulk_memory.cpp small_heap.cpp)

# engine-simd.wasm has its own copies of what runs the networks, so the linker leaves the library's
# out.
set(networks ../engine/search/network.cpp ../engine/ultimate/evaluator.cpp)
set_source_files_properties(${networks} TARGET_DIRECTORY tictactoe_engine
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(engine-simd_module PRIVATE ${networks})
set_source_files_properties(${networks} PROPERTIES COMPILE_OPTIONS "-O3;-msimd128")

# Only the searches need speed. Everything else is built for size, to keep the download small.
foreach(target records tictactoe_match tictactoe_coach protocol_json match_protocol
    records_protocol engine_protocol match_module records_module engine_module engine-simd_module)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_source_files_properties(../coach/mate_search.cpp TARGET_DIRECTORY tictactoe_coach
  PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(../rules/notation.cpp ../rules/notation_parts.cpp ../rules/scanner.cpp
  TARGET_DIRECTORY tictactoe_rules PROPERTIES COMPILE_OPTIONS -Oz)
