add_host_library(gomocup
  SOURCES brain.cpp parsing.cpp time_manager.cpp
  USES host)

add_executable(pbrain-tictactoe main.cpp)
target_link_libraries(pbrain-tictactoe PRIVATE gomocup)
