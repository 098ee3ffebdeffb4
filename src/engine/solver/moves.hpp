#pragma once

// Which moves a proof has to look at.

#include <vector>

#include "engine/solver/line_board.hpp"

namespace ttt::solver {

/// Of `cells`, those that are neither dominated nor the mirror image of an earlier cell, the most
/// promising first. A cell is left out only for another empty one that is at least as good.
std::vector<int> distinct_moves(const LineBoard& board, const CellSet& cells);

/// The empty cell that looks best, with no search.
int heuristic_move(const LineBoard& board, Mark mover);

}  // namespace ttt::solver
