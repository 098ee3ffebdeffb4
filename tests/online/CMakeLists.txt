add_test_program(online
  SOURCES parts_test.cpp service_node_test.cpp tournament_test.cpp
  USES online nlohmann_json::nlohmann_json)
