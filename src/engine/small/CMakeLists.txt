target_sources(engine PRIVATE small_game.cpp small_levels.cpp small_solver.cpp)
