add_core_library(engine
  SOURCES budget.cpp classic.cpp roboto.cpp
  USES rules)
add_subdirectory(solver)
