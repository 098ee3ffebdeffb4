#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "rules/time.hpp"

namespace ttt {

/// A limit on a search, in nodes or in time. The search calls `spend` at each node and stops when
/// that returns false. A node limit gives the same result on every machine; a time limit polls the
/// host's clock every few hundred nodes.
///
/// `lend`, `lend_nodes` and `overdraw` run one phase of a search on a child budget, add the child's
/// nodes to this budget, and return the phase's result.
class Budget {
 public:
  /// The host's steady clock, from any origin.
  using Clock = std::function<Millis()>;

  static Budget unlimited() { return of_nodes(no_limit); }
  static Budget of_nodes(std::uint64_t nodes);
  /// The time counts from this call.
  static Budget of_time(Millis time, Clock clock);

  /// Counts one node. Returns false once the budget is spent.
  bool spend() {
    if (++nodes_ >= next_check_) check();
    return !is_spent_;
  }

  bool is_spent() const { return is_spent_; }
  std::uint64_t nodes() const { return nodes_; }

  /// Runs `work(Budget&)` on `percent` of the nodes and time that are left.
  template <class Work>
  auto lend(int percent, Work&& work) {
    return charge_for(share(percent), std::forward<Work>(work));
  }

  /// Runs `work(Budget&)` on all that is left, but for at most `nodes`.
  template <class Work>
  auto lend_nodes(std::uint64_t nodes, Work&& work) {
    Budget part = share(100);
    part.max_nodes_ = std::min(part.max_nodes_, nodes);
    return charge_for(std::move(part), std::forward<Work>(work));
  }

  /// Runs `work(Budget&)` with no limit, for results that must not depend on the device's speed.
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
