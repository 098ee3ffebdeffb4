#pragma once

// How long a lost position can be held.

#include <optional>

#include "coach/mate_search.hpp"

namespace ttt::coach {

struct Resistance {
  Cell cell;
  /// It is proved that after `cell` the winner needs at least this many more marks.
  int marks = 1;
  /// It is proved that no other move holds out longer.
  bool is_longest = false;
};

/// The move that holds out longest in a lost position, or the best found within the budget.
Resistance longest_resistance(const Position& position, MateSearch& mate_search, Budget& budget);

/// How many marks the side to move needs to win a won position. Nothing if the budget runs out.
std::optional<int> marks_to_win(const Position& position, MateSearch& mate_search, Budget& budget);

}  // namespace ttt::coach
