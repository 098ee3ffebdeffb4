add_core_library(match
  SOURCES match.cpp pending.cpp step.cpp view.cpp
  USES rules)
