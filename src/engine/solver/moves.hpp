#pragma once

// Which moves a proof has to look at.

#include <vector>

#include "engine/solver/field.hpp"

namespace ttt::solver {

/// Of `cells`, those that are neither dominated nor the mirror image of an earlier cell, the most
/// promising first. A cell is left out only for another empty one that is at least as good.
std::vector<int> distinct_moves(const Field& field, const CellSet& cells);

/// The empty cell that looks best, with no search.
int likeliest_move(const Field& field, Mark mover);

}  // namespace ttt::solver
