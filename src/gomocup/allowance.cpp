#include "gomocup/allowance.hpp"

#include <algorithm>

namespace ttt::gomocup {

void Allowance::set_match_limit(Millis limit) {
  match_limit_ = limit;
  restart();
}

void Allowance::set_time_left(Millis left) {
  // A match without a limit cannot run out, whatever the manager's own count has come to.
  if (left > Millis(0) || match_limit_ != Millis(0)) time_left_ = left;
}

void Allowance::restart() { time_left_ = match_limit_ > Millis(0) ? match_limit_ : std::nullopt; }

void Allowance::charge(Millis used) {
  if (time_left_) *time_left_ -= used;
}

Millis Allowance::thinking_time(int empty_cells) const {
  Millis limit = turn_limit_;
  if (time_left_) {
    // Games are decided early, so this plans for twenty more moves and not for a full board.
    limit = std::min(limit, *time_left_ / std::min(empty_cells / 2 + 2, 20));
  }
  const Millis margin = std::min(Millis(5) + limit / 20, Millis(250));
  return std::max(limit - margin, Millis(1));
}

}  // namespace ttt::gomocup
