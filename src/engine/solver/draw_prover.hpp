#pragma once

#include <cstddef>
#include <span>

#include "engine/solver/allowance.hpp"
#include "engine/solver/blockade.hpp"
#include "engine/solver/field.hpp"

namespace ttt::solver {

struct Defence {
  /// `Falls` says only that blocking alone is not enough, or is out of this prover's reach.
  Verdict verdict = Verdict::Unknown;
  /// Where a defender who is to move holds; `no_cell` if any move will do.
  int move = no_cell;
};

/// Proves that an attacker cannot win because the defender can block every line. A board of up to
/// 64 cells is one Blockade, remembered from question to question. A larger one is cut into
/// regions that share no empty cell, each of which must be that small.
class DrawProver {
 public:
  DrawProver(const Field& field, std::size_t memory_bytes);

  Defence prove(const Field& field, Mark attacker, Mark to_move, Allowance allowance);

 private:
  using Lines = std::span<const CellSet* const>;

  Defence prove_regions(const Field& field, Mark attacker, Mark to_move, Allowance allowance);
  /// Gives `cells`, 64 at most, the numbers from 0 and plays the blockade on them.
  Defence prove_region(Lines lines, const CellSet& cells, bool attacker_moves, Allowance allowance);

  Blockade blockade_;
};

}  // namespace ttt::solver
