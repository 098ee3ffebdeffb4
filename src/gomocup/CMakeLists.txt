add_host_library(gomocup
  SOURCES allowance.cpp brain.cpp words.cpp
  USES host)

add_executable(pbrain-tictactoe main.cpp)
target_link_libraries(pbrain-tictactoe PRIVATE gomocup)
