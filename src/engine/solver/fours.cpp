#include "engine/solver/fours.hpp"

namespace ttt::solver {
namespace {

/// Widens the zone of a win by its first move and by the cells where the opponent would gain a
/// four of their own at this point.
WinByFours starting_with(int move, CellSet zone, const Field& field, Mark mark) {
  zone.add(move);
  return {move, zone | field.gaps(other(mark), 2)};
}

std::optional<WinByFours> continue_fours(Field& field, Mark mark, int previous,
                                         Allowance allowance) {
  CellSet fours = field.gaps(mark, 2);
  if (!fours.any()) return std::nullopt;
  const CellSet blocks = field.gaps(other(mark), 1);
  if (blocks.has_several()) return std::nullopt;
  if (blocks.any()) {
    fours &= blocks;
  } else if (previous != no_cell) {
    fours = field.gaps_beside(previous, mark, 2);
  }

  for (const int four : fours) {
    const CellSet replies = field.gaps_beside(four, mark, 2);
    if (replies.has_several()) return starting_with(four, replies, field, mark);
  }
  for (const int four : fours) {
    if (!allowance.spend()) break;
    const int reply = field.gaps_beside(four, mark, 2).first();
    field.play(four, mark);
    field.play(reply, other(mark));
    auto rest = continue_fours(field, mark, four, allowance);
    field.undo(reply);
    field.undo(four);
    if (rest) {
      rest->zone.add(reply);
      return starting_with(four, rest->zone, field, mark);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<WinByFours> find_win_by_fours(Field& field, Mark mark, Allowance allowance) {
  return continue_fours(field, mark, no_cell, allowance);
}

}  // namespace ttt::solver
