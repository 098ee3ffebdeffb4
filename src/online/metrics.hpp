#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "protocol/server_messages.hpp"

namespace ttt {

using Counter = std::atomic<std::int64_t>;

/// Adds one to a counter while this object exists.
class ScopedCount {
 public:
  explicit ScopedCount(Counter& count) : count_(count) { ++count_; }
  ScopedCount(const ScopedCount&) = delete;
  ScopedCount& operator=(const ScopedCount&) = delete;
  ~ScopedCount() { --count_; }

 private:
  Counter& count_;
};

/// A distribution of durations.
struct Histogram {
  static constexpr std::array bounds_in_seconds{0.001, 0.002, 0.005, 0.01, 0.02,
                                                0.05,  0.1,   0.5,   1.0,  5.0};

  void observe(std::chrono::nanoseconds time);

  /// The last is for anything longer.
  std::array<Counter, bounds_in_seconds.size() + 1> counts{};
  Counter total_nanoseconds{};
};

/// What one node has counted. Any thread may read or add.
struct Metrics {
  Counter database_is_up{};
  Counter connections{};
  Counter sockets{};
  Counter open_rooms{};
  Counter open_tournaments{};

  Counter rooms_created{};
  Counter rooms_expired{};
  Counter tournaments_created{};
  Counter tournaments_expired{};
  Counter commands{};
  Counter write_conflicts{};
  Counter connections_refused{};
  Counter slow_clients_dropped{};
  /// By ErrorCode.
  std::array<Counter, enum_values<ErrorCode>().size()> errors{};
  Histogram commits;
};

/// Prometheus's text format, version 0.0.4.
std::string prometheus_text(const Metrics& metrics);

}  // namespace ttt
