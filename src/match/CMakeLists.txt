add_core_library(match
  SOURCES discard.cpp match.cpp pending.cpp step.cpp view.cpp
  USES rules)
