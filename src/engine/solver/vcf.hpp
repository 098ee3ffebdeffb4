#pragma once

// Exact VCF search: victory by continuous fours. Whatever the line length, a four is a move that
// leaves a line with one gap, so that the reply is forced; a fork leaves two such gaps.

#include <optional>

#include "engine/solver/line_board.hpp"
#include "engine/solver/node_slice.hpp"

namespace ttt::solver {

struct VcfWin {
  int first_move = no_cell;
  /// The relevancy zone: the same moves would still win if the opponent had one more mark outside
  /// it.
  CellSet zone;
  /// How many marks it takes, with the one that finishes the row.
  int marks = 0;
};

/// Looks for a sequence of fours that ends in a fork. `mark` is to move and must have no immediate
/// win. Each four after the first shares a line with the one before, unless it is a forced block.
/// That keeps the search small but incomplete: finding no win does not prove that there is none.
std::optional<VcfWin> find_vcf(LineBoard& board, Mark mark, NodeSlice slice);

}  // namespace ttt::solver
