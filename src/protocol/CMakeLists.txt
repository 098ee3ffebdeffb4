add_core_library(protocol_json
  SOURCES json_reader.cpp json_tree.cpp json_writer.cpp
  USES tictactoe_rules)
use_installed_headers(protocol_json PRIVATE rapidjson/reader.h)
use_installed_headers(protocol_json PRIVATE utf8/core.h)

add_core_library(match_protocol
  SOURCES match_request.cpp save.cpp views.cpp
  USES protocol_json tictactoe_match)

add_core_library(engine_protocol
  SOURCES question_handler.cpp
  USES protocol_json tictactoe_coach)

add_core_library(records_protocol
  SOURCES record_questions.cpp
  USES protocol_json records)

add_core_library(room_protocol
  SOURCES client_messages.cpp room_save.cpp server_messages.cpp tournament_save.cpp
  USES match_protocol tournament)
set_target_properties(room_protocol PROPERTIES EXCLUDE_FROM_ALL ON)
