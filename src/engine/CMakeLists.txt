add_core_library(engine
  SOURCES budget.cpp classic.cpp roboto.cpp solver/solver.cpp
  USES rules)
