target_sources(engine PRIVATE
  blockade.cpp draw_prover.cpp field.cpp fours.cpp moves.cpp pairing.cpp proof_search.cpp solver.cpp)
