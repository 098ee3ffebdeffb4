target_sources(tictactoe_engine PRIVATE
  maker_breaker.cpp draw_prover.cpp line_board.cpp vcf.cpp moves.cpp pairing.cpp proof_search.cpp solver.cpp)
