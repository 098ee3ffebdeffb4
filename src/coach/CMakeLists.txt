add_core_library(tictactoe_coach
  SOURCES analyser.cpp attempt.cpp budget_split.cpp chance.cpp endless.cpp examples.cpp
    game_analysis.cpp game_coach.cpp game_tree.cpp hint.cpp lessons.cpp mate_search.cpp
    move_trace.cpp multi_pv.cpp opinion.cpp outcomes.cpp proved_line.cpp puzzles.cpp
    random_board.cpp reasons.cpp resistance.cpp review.cpp ruling.cpp tactics.cpp
    variant_lessons.cpp games/coaches.cpp games/exact_coach.cpp games/reverse_coach.cpp
    games/standard_coach.cpp games/ultimate_coach.cpp games/vanishing_coach.cpp
  USES tictactoe_engine)
