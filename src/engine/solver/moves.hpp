#pragma once

// Move generation and ordering for the proof search.

#include <vector>

#include "engine/solver/line_board.hpp"

namespace ttt::solver {

/// The moves among `cells` that a proof must try, by descending `move_weight`. A cell is dropped
/// only if another empty cell is at least as good: one that dominates it, or an earlier symmetric
/// one.
std::vector<int> distinct_moves(const LineBoard& board, const CellSet& cells);

/// A move chosen with no search: a win, else a block, else the first of `distinct_moves`.
int heuristic_move(const LineBoard& board, Mark mover);

}  // namespace ttt::solver
