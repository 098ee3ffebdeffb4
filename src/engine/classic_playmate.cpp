#include <algorithm>
#include <optional>

#include "engine/classic_search.hpp"

namespace ttt::classic {
namespace {

/// The moves that Playmate weighs.
Bits gentle_moves(Grid grid) {
  // #region hold-back
  const Bits without_winning = grid.empty() & ~grid.winning_cells();
  // #endregion
  // #region leave-open
  const Bits without_blocking = without_winning & ~grid.blocking_cells();
  // #endregion
  // #region no-choice
  if (without_blocking != 0) return without_blocking;
  if (without_winning != 0) return without_winning;
  return grid.empty();
  // #endregion
}

Rule rule_for(Grid grid) {
  const Bits moves = gentle_moves(grid);
  if (grid.winning_cells() != 0) return grid.wins_with(moves) ? Rule::NoChoice : Rule::HoldBack;
  if (grid.blocking_cells() == 0) return Rule::MakeRoom;
  return (moves & grid.blocking_cells()) != 0 ? Rule::NoChoice : Rule::LeaveOpen;
}

/// Each value is the chance, out of `certain`, that a child who taps at random wins.
class PlaymateSearch {
 public:
  explicit PlaymateSearch(Grid start) : start_(start), memo_(start.index_count()) {}

  Bits kindest_moves() {
    const int best = my_turn(start_);
    Bits kindest = 0;
    // #region make-room
    for (const Bits move : Each{gentle_moves(start_)}) {
      const int your_chance = chance_after(start_, move);
      if (your_chance == best) kindest |= move;
    }
    // #endregion
    return kindest;
  }

 private:
  int my_turn(Grid grid) {
    std::optional<int>& best = memo_[start_.index_of(grid)];
    if (best) return *best;
    int most = 0;
    for (const Bits move : Each{gentle_moves(grid)})
      most = std::max(most, chance_after(grid, move));
    return best.emplace(most);
  }

  int chance_after(Grid grid, Bits move) {
    const Grid next = grid.after(move);
    if (grid.wins_with(move) || next.empty() == 0) return 0;
    int chances = 0;
    for (const Bits tap : Each{next.empty()}) {
      chances += next.wins_with(tap) ? certain : my_turn(next.after(tap));
    }
    return chances / std::popcount(next.empty());
  }

  Grid start_;
  std::vector<std::optional<int>> memo_;
};

}  // namespace

RuleChoice playmate_choice(Grid grid) {
  return {rule_for(grid), cells_of(PlaymateSearch(grid).kindest_moves())};
}

}  // namespace ttt::classic
