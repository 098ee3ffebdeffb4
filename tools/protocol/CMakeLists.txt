# Prints the page's TypeScript from the protocol's formats. `./run protocol` builds and runs it.
add_executable(protocol_types main.cpp typescript.cpp)
target_include_directories(protocol_types PRIVATE "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(protocol_types PRIVATE engine_protocol records_protocol room_protocol host)
# It runs for a moment, so only the time to compile it matters.
target_compile_options(protocol_types PRIVATE -O0)

if(NOT TICTACTOE_TESTS)
  set_target_properties(protocol_types PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
