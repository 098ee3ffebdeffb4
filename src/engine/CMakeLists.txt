add_core_library(tictactoe_engine
  SOURCES bench.cpp budget.cpp classic.cpp classic_master.cpp classic_playmate.cpp levels.cpp
    master.cpp playmate.cpp roboto.cpp standard_engine.cpp ultimate_engine.cpp value.cpp
  USES tictactoe_rules)
add_subdirectory(search)
add_subdirectory(solver)
add_subdirectory(small)
add_subdirectory(ultimate)
