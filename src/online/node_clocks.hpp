#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "rules/time.hpp"

namespace ttt {

/// The clocks of one node. They are passed in so that tests can control them.
class NodeClocks {
 public:
  /// A database call that takes longer than this counts as downtime.
  static constexpr Millis stall_threshold{250};

  NodeClocks(std::function<Millis()> steady_clock,
             std::function<std::chrono::sys_seconds()> calendar_clock)
      : steady_(std::move(steady_clock)), calendar_(std::move(calendar_clock)) {}

  /// For scheduling the node's own work.
  Millis steady() const { return steady_(); }
  /// Used only to decide when a room expires.
  std::chrono::sys_seconds calendar() const { return calendar_(); }
  /// The steady clock minus downtime. It drives the ServiceClock, so that a slow database takes no
  /// time from a player.
  Millis uptime() const { return steady() - downtime_; }

  /// Runs a database call, and counts its duration as downtime if it stalled.
  template <class Call>
  auto time_store_call(Call call) {
    const Millis began = steady();
    auto result = call();
    if (const Millis duration = steady() - began; duration > stall_threshold) downtime_ += duration;
    return result;
  }

 private:
  std::function<Millis()> steady_;
  std::function<std::chrono::sys_seconds()> calendar_;
  Millis downtime_{};
};

}  // namespace ttt
