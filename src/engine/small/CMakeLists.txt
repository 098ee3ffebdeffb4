target_sources(engine PRIVATE small_engine.cpp small_game.cpp small_levels.cpp small_solver.cpp)
