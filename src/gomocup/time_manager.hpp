#pragma once

#include <optional>

#include "rules/time.hpp"

namespace ttt::gomocup {

/// Tracks the tournament manager's time limits, and decides how long to think about each move.
class TimeManager {
 public:
  /// 0 means that the move must be made as fast as possible.
  void set_turn_limit(Millis limit) { turn_limit_ = limit; }
  /// 0 means no limit.
  void set_match_limit(Millis limit);
  void set_time_left(Millis left);

  /// Resets the time left to the full match limit.
  void restart();
  /// Subtracts `used` from the time left, because the manager may not report it before every move.
  void charge(Millis used);

  /// How long to search, leaving a margin for the answer to arrive.
  Millis thinking_time(int empty_cells) const;

 private:
  Millis turn_limit_{1'000};
  std::optional<Millis> match_limit_;
  std::optional<Millis> time_left_;
};

}  // namespace ttt::gomocup
