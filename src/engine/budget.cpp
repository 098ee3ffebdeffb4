#include "engine/budget.hpp"

#include <algorithm>

namespace ttt {

Budget Budget::of_nodes(std::uint64_t nodes) {
  Budget budget;
  budget.max_nodes_ = nodes;
  return budget;
}

Budget Budget::of_time(Millis time, Clock clock) {
  Budget budget;
  budget.deadline_ = clock() + time;
  budget.clock_ = std::move(clock);
  return budget;
}

Budget Budget::share(int percent) const {
  if (is_spent_) return of_nodes(0);
  Budget part = clock_ ? of_time((deadline_ - clock_()) * percent / 100, clock_) : unlimited();
  // Divides before it multiplies, because `left * percent` could overflow.
  const std::uint64_t left = max_nodes_ - nodes_;
  part.max_nodes_ = left / 100 * percent + left % 100 * percent / 100;
  return part;
}

void Budget::check() {
  // Reading the clock crosses into JavaScript in the page, so it is not done at every node.
  constexpr std::uint64_t nodes_between_checks = 256;
  is_spent_ = is_spent_ || nodes_ >= max_nodes_ || (clock_ && clock_() >= deadline_);
  next_check_ = std::min(nodes_ + nodes_between_checks, max_nodes_);
}

}  // namespace ttt
