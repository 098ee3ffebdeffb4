# nlohmann/json is header-only. It is included through a symbolic link to its folder, so that the
# system's other headers stay off the WebAssembly include path.
find_path(NLOHMANN_JSON_INCLUDE nlohmann/json.hpp
  PATHS /usr/include /usr/local/include /opt/homebrew/include REQUIRED)
set(third_party "${PROJECT_BINARY_DIR}/third_party")
file(MAKE_DIRECTORY "${third_party}")
file(CREATE_LINK "${NLOHMANN_JSON_INCLUDE}/nlohmann" "${third_party}/nlohmann" SYMBOLIC)

add_core_library(protocol_json SOURCES json_reader.cpp json_writer.cpp USES rules)
target_include_directories(protocol_json SYSTEM PUBLIC "${third_party}")

add_core_library(match_protocol
  SOURCES match_request.cpp save.cpp views.cpp
  USES protocol_json match)

add_core_library(engine_protocol SOURCES question_handler.cpp USES protocol_json coach)

add_core_library(room_protocol
  SOURCES client_messages.cpp room_save.cpp server_messages.cpp
  USES match_protocol room)
set_target_properties(room_protocol PROPERTIES EXCLUDE_FROM_ALL ON)
