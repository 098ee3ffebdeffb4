#pragma once

// Which moves a proof has to look at.

#include <vector>

#include "engine/solver/field.hpp"

namespace ttt::solver {

/// Of `cells`, those that are neither dominated nor the mirror image of an earlier cell, the most
/// promising first. Whatever is left out is no better than some empty cell that is not.
std::vector<int> distinct_moves(const Field& field, Mark mover, const CellSet& cells);

/// The empty cell that looks best, with no search.
int likeliest_move(const Field& field, Mark mover);

}  // namespace ttt::solver
