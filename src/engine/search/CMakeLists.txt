target_sources(engine PRIVATE
  alpha_beta.cpp engine.cpp knowledge.cpp move_picker.cpp pattern.cpp pattern_board.cpp root.cpp
  table.cpp tactics.cpp tuned_weights.cpp weights.cpp)
