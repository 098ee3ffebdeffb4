add_core_library(engine
  SOURCES budget.cpp
  USES rules)
