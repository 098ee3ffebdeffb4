target_sources(tictactoe_engine PRIVATE
  alpha_beta.cpp engine.cpp eval_tables.cpp move_picker.cpp network.cpp pattern.cpp
  pattern_board.cpp root.cpp transposition_table.cpp tactics.cpp weights.cpp)
