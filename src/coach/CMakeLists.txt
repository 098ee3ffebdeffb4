add_core_library(coach
  SOURCES attempt.cpp examples.cpp hint.cpp lessons.cpp opinion.cpp outcomes.cpp puzzles.cpp race.cpp
    reasons.cpp review.cpp sketch.cpp
  USES engine)
