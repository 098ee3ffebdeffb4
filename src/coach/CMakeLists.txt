add_core_library(coach
  SOURCES attempt.cpp estimate.cpp examples.cpp game_analysis.cpp hint.cpp hint_message.cpp
    lessons.cpp mate_search.cpp opinion.cpp outcomes.cpp puzzles.cpp random_board.cpp reasons.cpp
    resistance.cpp review.cpp tactics.cpp
  USES engine)
