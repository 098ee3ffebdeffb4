#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "protocol/server_messages.hpp"

namespace ttt {

using Count = std::atomic<std::int64_t>;

/// Adds one to a count for as long as it lives.
class Counted {
 public:
  explicit Counted(Count& count) : count_(count) { ++count_; }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() { --count_; }

 private:
  Count& count_;
};

/// How long something took, each time.
struct Histogram {
  static constexpr std::array bounds_in_seconds{0.001, 0.002, 0.005, 0.01, 0.02,
                                                0.05,  0.1,   0.5,   1.0,  5.0};

  void observe(std::chrono::nanoseconds time);

  /// The last is for anything longer.
  std::array<Count, bounds_in_seconds.size() + 1> counts{};
  Count total_nanoseconds{};
};

/// What one node has counted. Any thread may read or add.
struct Metrics {
  Count database_is_up{};
  Count connections{};
  Count sockets{};
  Count open_rooms{};

  Count rooms_created{};
  Count rooms_expired{};
  Count commands{};
  Count write_conflicts{};
  Count connections_refused{};
  Count slow_clients_dropped{};
  /// By ErrorCode.
  std::array<Count, error_code_names.size()> errors{};
  Histogram commits;
};

/// Prometheus's text format, version 0.0.4.
std::string prometheus_text(const Metrics& metrics);

}  // namespace ttt
