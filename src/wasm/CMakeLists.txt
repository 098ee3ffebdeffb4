function(add_wasm_module name)
  add_executable(${name}_module abi.cpp ${name}_module.cpp)
  target_link_libraries(${name}_module PRIVATE ${name}_protocol)
  set_target_properties(${name}_module PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  # With the stack first in memory, an overflow traps instead of overwriting data.
  target_link_options(${name}_module PRIVATE
    -mexec-model=reactor "LINKER:--strip-all,--stack-first,--compress-relocations" ${ARGN})
endfunction()

add_wasm_module(match "LINKER:-z,stack-size=262144")
add_wasm_module(engine "LINKER:-z,stack-size=2097152,--max-memory=67108864")

# Only the searches need speed. Everything else is built for size, to keep the download small.
foreach(target match coach protocol_json match_protocol engine_protocol match_module engine_module)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_source_files_properties(../coach/mate_search.cpp TARGET_DIRECTORY coach
  PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(../rules/notation.cpp ../rules/scanner.cpp TARGET_DIRECTORY rules
  PROPERTIES COMPILE_OPTIONS -Oz)
