#pragma once

// Wins by unbroken fours. Whatever the line length, a four is a move that leaves a line with one
// gap, so that the reply is forced; a fork leaves two such gaps.

#include <optional>

#include "engine/solver/line_board.hpp"
#include "engine/solver/node_slice.hpp"

namespace ttt::solver {

struct VcfWin {
  int first_move = no_cell;
  /// Had the opponent one more mark anywhere else, the same moves would still win.
  CellSet zone;
};

/// Looks for fours that end in a fork, with `mark` to move and unable to win at once. Each four
/// after the first builds on the one before, which keeps the search tiny; finding nothing proves
/// nothing.
std::optional<VcfWin> find_vcf(LineBoard& board, Mark mark, NodeSlice slice);

}  // namespace ttt::solver
