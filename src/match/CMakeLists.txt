add_core_library(tictactoe_match
  SOURCES challenge.cpp discard.cpp little_ones.cpp match.cpp pending.cpp permissions.cpp
    scores.cpp step.cpp view.cpp
  USES tictactoe_rules)
