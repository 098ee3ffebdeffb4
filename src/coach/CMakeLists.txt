add_core_library(coach
  SOURCES attempt.cpp examples.cpp hint.cpp lessons.cpp estimate.cpp outcomes.cpp puzzles.cpp mate_search.cpp
    reasons.cpp review.cpp random_board.cpp
  USES engine)
