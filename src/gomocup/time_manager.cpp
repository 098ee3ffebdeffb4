#include "gomocup/time_manager.hpp"

#include <algorithm>

namespace ttt::gomocup {

void TimeManager::set_match_limit(Millis limit) {
  match_limit_ = limit;
  restart();
}

void TimeManager::set_time_left(Millis left) {
  // In a match with no limit, ignore a report that no time is left.
  if (left > Millis(0) || match_limit_ != Millis(0)) time_left_ = left;
}

void TimeManager::restart() { time_left_ = match_limit_ > Millis(0) ? match_limit_ : std::nullopt; }

void TimeManager::charge(Millis used) {
  if (time_left_) *time_left_ -= used;
}

Millis TimeManager::thinking_time(int empty_cells) const {
  Millis limit = turn_limit_;
  if (time_left_) {
    // Most games end long before the board is full, so plan for at most twenty more moves.
    limit = std::min(limit, *time_left_ / std::min(empty_cells / 2 + 2, 20));
  }
  const Millis margin = std::min(Millis(5) + limit / 20, Millis(250));
  return std::max(limit - margin, Millis(1));
}

}  // namespace ttt::gomocup
