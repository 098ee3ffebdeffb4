#include "engine/solver/vcf.hpp"

namespace ttt::solver {
namespace {

/// Prepends `move` to a win. The zone gains that move, and the cells where the opponent could make
/// a four at this point.
VcfWin starting_with(int move, VcfWin rest, const LineBoard& board, Mark mark) {
  rest.zone.add(move);
  return {move, rest.zone | board.gaps(other(mark), 2), rest.marks + 1};
}

std::optional<VcfWin> continue_vcf(LineBoard& board, Mark mark, int previous, NodeSlice slice) {
  CellSet fours = board.gaps(mark, 2);
  if (!fours.any()) return std::nullopt;
  const CellSet blocks = board.gaps(other(mark), 1);
  if (blocks.has_several()) return std::nullopt;
  if (blocks.any()) {
    fours &= blocks;
  } else if (previous != no_cell) {
    fours = board.gaps_beside(previous, mark, 2);
  }

  for (const int four : fours) {
    const CellSet replies = board.gaps_beside(four, mark, 2);
    if (replies.has_several()) return starting_with(four, {no_cell, replies, 1}, board, mark);
  }
  for (const int four : fours) {
    if (!slice.spend()) break;
    const int reply = board.gaps_beside(four, mark, 2).first();
    board.play(four, mark);
    board.play(reply, other(mark));
    auto rest = continue_vcf(board, mark, four, slice);
    board.undo(reply);
    board.undo(four);
    if (rest) {
      rest->zone.add(reply);
      return starting_with(four, *rest, board, mark);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<VcfWin> find_vcf(LineBoard& board, Mark mark, NodeSlice slice) {
  return continue_vcf(board, mark, no_cell, slice);
}

}  // namespace ttt::solver
