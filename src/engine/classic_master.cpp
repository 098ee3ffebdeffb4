#include <algorithm>
#include <compare>
#include <optional>

#include "engine/classic_search.hpp"

namespace ttt::classic {
namespace {

/// The value of a move or position to Master. Greater is better, and `chance` breaks ties.
struct Worth {
  /// The minimax score: positive for a win, and further from zero the sooner the game ends.
  std::int32_t score = 0;
  /// The probability of beating a random player, out of `certain`.
  std::int32_t chance = 0;

  friend auto operator<=>(const Worth&, const Worth&) = default;
};

/// The moves that Master weighs. Against two threats every move loses as soon, but a player who
/// blocks neither seems to have given up.
Bits sensible_moves(Grid grid) {
  const Bits blocks = grid.blocking_cells();
  return blocks != 0 && grid.winning_cells() == 0 ? blocks : grid.empty();
}

/// Memoised minimax and expectimax in one pass over the rest of the game.
class MasterSearch {
 public:
  explicit MasterSearch(Grid start) : start_(start), memo_(start.index_count()) {}

  /// The best cells, and which of Master's rules singles them out.
  RuleChoice decide() {
    const Worth best = my_turn(start_);
    Bits safest = 0;
    Bits cells = 0;
    for (const Bits move : Each{sensible_moves(start_)}) {
      const Worth worth = worth_of(start_, move);
      if (worth.score == best.score) safest |= move;
      if (worth == best) cells |= move;
    }
    if (best.score > 0) return {Rule::FastestWin, cells_of(cells)};
    return {cells == safest ? Rule::NeverLose : Rule::Trap, cells_of(cells)};
  }

 private:
  // #region fastest-win
  Worth worth_of(Grid grid, Bits move) {
    const int cells_left = std::popcount(grid.empty());
    if (grid.wins_with(move)) return {cells_left, certain};
    return their_turn(grid.after(move));
  }
  // #endregion

  Worth my_turn(Grid grid) {
    if (grid.empty() == 0) return {};
    std::optional<Worth>& best = memo_[start_.index_of(grid)];
    if (best) return *best;
    // #region trap
    for (const Bits move : Each{sensible_moves(grid)}) {
      const Worth worth = worth_of(grid, move);
      // The score counts first, and then the chance.
      if (!best || worth > *best) best = worth;
    }
    // #endregion
    return *best;
  }

  Worth their_turn(Grid grid) {
    const int replies = std::popcount(grid.empty());
    if (replies == 0) return {};
    const Worth lost{-replies, 0};
    int worst = replies;
    int chances = 0;
    // #region never-lose
    for (const Bits reply : Each{grid.empty()}) {
      Worth next = lost;
      if (!grid.wins_with(reply)) next = my_turn(grid.after(reply));
      worst = std::min(worst, next.score);
      chances += next.chance;
    }
    // #endregion
    return {worst, chances / replies};
  }

  Grid start_;
  std::vector<std::optional<Worth>> memo_;
};

}  // namespace

RuleChoice master_choice(Grid grid) { return MasterSearch(grid).decide(); }

}  // namespace ttt::classic
