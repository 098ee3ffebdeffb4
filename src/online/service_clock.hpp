#pragma once

#include <chrono>

#include "rules/time.hpp"

namespace ttt {

/// The time that online move clocks use: how long the service has been up, over all its nodes.
///
/// The database holds the latest time that any node has sent in a heartbeat. Between heartbeats a
/// node adds its own elapsed `uptime` (see NodeClocks). So changing a system clock has no effect,
/// nodes need no clock synchronisation, and the time stops while the service or its database is
/// down.
class ServiceClock {
 public:
  /// A node that has sent no heartbeat for this long was not serving, so the gap is not counted.
  static constexpr Millis max_heartbeat_gap = std::chrono::seconds(3);

  bool is_running(Millis uptime) const {
    return is_running_ && uptime - synced_at_ <= max_heartbeat_gap;
  }

  Instant now(Millis uptime) const {
    return is_running(uptime) ? synced_time_ + (uptime - synced_at_) : synced_time_;
  }

  /// Takes the result of a heartbeat: this node sent `now(sent_at)`, and at `answered_at` the
  /// database answered with `shared`.
  void synchronise(Instant shared, Millis sent_at, Millis answered_at) {
    // Another node's time is already old when it arrives, so adopting it never makes us fast.
    const bool keeps_own_time = is_running(sent_at) && shared <= now(answered_at);
    synced_time_ = keeps_own_time ? now(sent_at) : shared;
    synced_at_ = keeps_own_time ? sent_at : answered_at;
    is_running_ = true;
  }

  /// Goes back to the time of the latest heartbeat, and stays there until the next one.
  void stop() { is_running_ = false; }

 private:
  Instant synced_time_;
  Millis synced_at_{};
  bool is_running_ = false;
};

}  // namespace ttt
