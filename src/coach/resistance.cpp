#include "coach/resistance.hpp"

#include "coach/reasons.hpp"

namespace ttt::coach {

Resistance longest_resistance(const Position& position, MateSearch& mate_search, Budget& budget) {
  const Mark winner = other(position.to_move());
  const std::vector<Cell> cells = most_instructive_first(position);
  Resistance best{cells.front()};
  // Each move is tried against ever longer wins. It takes the lead by surviving the length that
  // beat the leader.
  for (const Cell cell : cells) {
    const Position next = after(position, cell);
    for (;;) {
      const auto loses = mate_search.wins_within(next, winner, best.marks, budget);
      if (!loses) return best;
      if (*loses) break;
      best = {cell, best.marks + 1};
    }
  }
  best.is_longest = true;
  return best;
}

std::optional<int> marks_to_win(const Position& position, MateSearch& mate_search, Budget& budget) {
  for (int marks = 1;; ++marks) {
    const auto wins = mate_search.wins_within(position, position.to_move(), marks, budget);
    if (!wins) return std::nullopt;
    if (*wins) return marks;
  }
}

}  // namespace ttt::coach
