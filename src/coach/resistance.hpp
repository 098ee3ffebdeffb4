#pragma once

// How long a lost position can be held.

#include <optional>

#include "coach/game_coach.hpp"

namespace ttt::coach {

struct Resistance {
  Cell cell;
  /// It is proved that after `cell` the winner needs at least this many more marks.
  int marks = 0;
  /// It is proved that no other move holds out longer.
  bool is_longest = false;
};

/// The move that holds out longest in a lost position, or the best found within the budget.
Resistance longest_resistance(const Position& position, GameCoach& coach, Budget& budget);

/// How many marks the side to move needs to win a won position. Nothing if the budget runs out.
std::optional<int> marks_to_win(const Position& position, GameCoach& coach, Budget& budget);

/// The hint in a lost position.
Hint hint_to_resist(const Position& position, const Resistance& resistance, GameCoach& coach);

}  // namespace ttt::coach
