#pragma once

#include <optional>

#include "rules/time.hpp"

namespace ttt::gomocup {

/// The time that the manager allows, and how much of it to spend on a move.
class Allowance {
 public:
  /// 0 means at once.
  void set_turn_limit(Millis limit) { turn_limit_ = limit; }
  /// 0 means no limit.
  void set_match_limit(Millis limit);
  void set_time_left(Millis left);

  /// Gives back the whole of the match's time.
  void restart();
  /// Keeps count between the manager's reports, or in case it sends none.
  void charge(Millis used);

  /// How long to search, leaving a margin for the answer to arrive.
  Millis thinking_time(int empty_cells) const;

 private:
  Millis turn_limit_{1'000};
  std::optional<Millis> match_limit_;
  std::optional<Millis> time_left_;
};

}  // namespace ttt::gomocup
