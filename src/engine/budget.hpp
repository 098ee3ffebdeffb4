#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "rules/time.hpp"

namespace ttt {

/// How much a search may do before it must answer. A budget of nodes gives the same result on
/// every machine; a budget of time asks the host's clock now and then.
class Budget {
 public:
  /// The host's steady clock, from any origin.
  using Clock = std::function<Millis()>;

  static Budget unlimited() { return of_nodes(no_limit); }
  static Budget of_nodes(std::uint64_t nodes);
  /// The time counts from this call.
  static Budget of_time(Millis time, Clock clock);

  /// Counts one node, and says whether the search may go on.
  bool spend() {
    if (++nodes_ >= next_check_) check();
    return !is_spent_;
  }

  bool is_spent() const { return is_spent_; }
  std::uint64_t nodes() const { return nodes_; }

  /// Runs `work(Budget&)` on `percent` of what is left, and charges this budget for what it used.
  template <class Work>
  auto lend(int percent, Work&& work) {
    return charge_for(share(percent), std::forward<Work>(work));
  }

  /// The same on all that is left, but for no more than `nodes`.
  template <class Work>
  auto lend_nodes(std::uint64_t nodes, Work&& work) {
    Budget part = share(100);
    part.max_nodes_ = std::min(part.max_nodes_, nodes);
    return charge_for(std::move(part), std::forward<Work>(work));
  }

  /// The same with no limit at all, for work that must not depend on the speed of the device.
  template <class Work>
  auto overdraw(Work&& work) {
    return charge_for(unlimited(), std::forward<Work>(work));
  }

 private:
  static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

  template <class Work>
  auto charge_for(Budget&& part, Work&& work) {
    auto result = std::forward<Work>(work)(part);
    nodes_ += part.nodes_;
    check();
    return result;
  }

  Budget share(int percent) const;
  void check();

  std::uint64_t nodes_ = 0;
  std::uint64_t max_nodes_ = no_limit;
  std::uint64_t next_check_ = 0;
  Clock clock_;
  Millis deadline_{};
  bool is_spent_ = false;
};

}  // namespace ttt
