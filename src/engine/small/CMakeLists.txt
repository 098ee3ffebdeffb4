target_sources(tictactoe_engine PRIVATE
  small_engine.cpp small_game.cpp small_levels.cpp small_solver.cpp)
