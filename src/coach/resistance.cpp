#include "coach/resistance.hpp"

namespace ttt::coach {

Resistance longest_resistance(const Position& position, GameCoach& coach, Budget& budget) {
  const Mark winner = other(position.to_move());
  const std::vector<Cell> cells = coach.most_instructive_first(position);
  Resistance best{cells.front()};
  // Each move is tried against ever longer wins. It takes the lead by surviving the length that
  // beat the leader.
  for (const Cell cell : cells) {
    const Position next = after(position, cell);
    for (;;) {
      const auto loses = coach.wins_within(next, winner, best.marks, budget);
      if (!loses) return best;
      if (*loses) break;
      best = {cell, best.marks + 1};
    }
  }
  best.is_longest = true;
  return best;
}

std::optional<int> marks_to_win(const Position& position, GameCoach& coach, Budget& budget) {
  for (int marks = 0;; ++marks) {
    const auto wins = coach.wins_within(position, position.to_move(), marks, budget);
    if (!wins) return std::nullopt;
    if (*wins) return marks;
  }
}

Hint hint_to_resist(const Position& position, const Resistance& resistance, GameCoach& coach) {
  Hint hint = coach.hint_at(position, resistance.cell, Value::Loss);
  // Where every move ends the game, none holds out.
  if (hint.message == HintMessage::Lost && resistance.is_longest && resistance.marks > 0) {
    hint.message = HintMessage::Resist;
  }
  return hint;
}

}  // namespace ttt::coach
