#pragma once

#include <cstddef>
#include <span>

#include "engine/solver/line_board.hpp"
#include "engine/solver/maker_breaker.hpp"
#include "engine/solver/node_slice.hpp"

namespace ttt::solver {

struct Defence {
  /// `MakerWins` says only that blocking alone is not enough, or is out of this prover's reach.
  Verdict verdict = Verdict::Unknown;
  /// Where a defender who is to move holds; `no_cell` if any move will do.
  int move = no_cell;
};

/// Proves that an attacker cannot win because the defender can block every line. A board of up to
/// 64 cells is one Blockade, remembered from question to question. A larger one is cut into
/// regions that share no empty cell, each of which must be that small.
class DrawProver {
 public:
  DrawProver(const LineBoard& board, std::size_t memory_bytes);

  Defence prove(const LineBoard& board, Mark attacker, Mark to_move, NodeSlice slice);

 private:
  using Lines = std::span<const CellSet* const>;

  Defence prove_regions(const LineBoard& board, Mark attacker, Mark to_move, NodeSlice slice);
  /// Gives `cells`, 64 at most, the numbers from 0 and plays the blockade on them.
  Defence prove_region(Lines lines, const CellSet& cells, bool attacker_moves, NodeSlice slice);

  MakerBreaker maker_breaker_;
};

}  // namespace ttt::solver
