#pragma once

// The levels in Reverse and Vanishing. They differ in how many moves they see ahead, and each plays
// any of the moves that look best so far. Playmate sees everything, and plays the worst.

#include "engine/small/small_solver.hpp"
#include "rules/level.hpp"
#include "rules/random.hpp"

namespace ttt::small {

/// The moves that Master chooses among: the best, and of those that draw, the ones that leave the
/// opponent the largest share of losing replies.
std::vector<Cell> master_cells(const Position& position, SmallSolver& solver);

Cell small_game_move(const Position& position, Level level, SmallSolver& solver, Random& random);

}  // namespace ttt::small
