target_sources(engine PRIVATE
  endgame.cpp engine.cpp evaluator.cpp levels.cpp search.cpp state.cpp)
