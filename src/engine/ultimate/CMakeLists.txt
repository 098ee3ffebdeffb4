target_sources(tictactoe_engine PRIVATE
  endgame.cpp engine.cpp evaluator.cpp features.cpp levels.cpp network.cpp search.cpp state.cpp)
