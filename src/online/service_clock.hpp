#pragma once

#include <chrono>

#include "rules/time.hpp"

namespace ttt {

/// The time by which online move clocks run: how long the service has been up, over all its nodes.
///
/// The database holds the latest time that any node has reported. Between reports a node counts on
/// by its steady clock. So no system clock can step it, nodes agree without being synchronised,
/// and it stands still while the whole service or its database is down.
class ServiceClock {
 public:
  /// A node that has not reported for this long was not serving either, so that time is dropped.
  static constexpr Millis longest_silence = std::chrono::seconds(3);

  bool is_running(Millis steady) const {
    return is_running_ && steady - reported_at_ <= longest_silence;
  }

  Instant now(Millis steady) const {
    return is_running(steady) ? reported_ + (steady - reported_at_) : reported_;
  }

  /// `now(asked_at)` was reported, and the database gave `shared` at `answered_at`.
  void agree(Instant shared, Millis asked_at, Millis answered_at) {
    // Another node's time is old by the time it arrives, so following it never runs ahead.
    const bool is_ours = is_running(asked_at) && shared <= now(answered_at);
    reported_ = is_ours ? now(asked_at) : shared;
    reported_at_ = is_ours ? asked_at : answered_at;
    is_running_ = true;
  }

  /// Goes back to the latest report, and waits for the next.
  void stop() { is_running_ = false; }

 private:
  Instant reported_;
  Millis reported_at_{};
  bool is_running_ = false;
};

}  // namespace ttt
