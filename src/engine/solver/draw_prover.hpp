#pragma once

#include <cstddef>
#include <span>

#include "engine/solver/line_board.hpp"
#include "engine/solver/maker_breaker.hpp"
#include "engine/solver/node_slice.hpp"

namespace ttt::solver {

struct Defence {
  /// `MakerWins` proves nothing about the real game: blocking alone fails, or a region is too
  /// large.
  Verdict verdict = Verdict::Unknown;
  /// The move that holds, if the defender is to move; `no_cell` if any move will do.
  int move = no_cell;
};

/// Proves that an attacker cannot win, by solving the position as a Maker-Breaker game. A board of
/// up to 64 cells is solved whole, and its table is kept between calls. A larger board is split
/// into regions that share no empty cell, each of which may have at most 64 empty cells.
class DrawProver {
 public:
  DrawProver(const LineBoard& board, std::size_t memory_bytes);

  Defence prove(const LineBoard& board, Mark attacker, Mark to_move, NodeSlice slice);

 private:
  using Lines = std::span<const CellSet* const>;

  Defence prove_regions(const LineBoard& board, Mark attacker, Mark to_move, NodeSlice slice);
  /// Renumbers `cells`, at most 64, from 0 and solves the Maker-Breaker game on them.
  Defence prove_region(Lines lines, const CellSet& cells, bool attacker_moves, NodeSlice slice);

  MakerBreaker maker_breaker_;
};

}  // namespace ttt::solver
