#pragma once

#include <vector>

#include "online/node_clocks.hpp"
#include "online/node_context.hpp"
#include "online/service_clock.hpp"
#include "rules/random.hpp"
#include "store/store.hpp"

namespace ttt {

/// This node's membership of the service. Each heartbeat tells the database that the node is
/// running, and brings back the list of running nodes and the shared time.
class Heartbeat {
 public:
  /// On average.
  static constexpr Millis interval{1'000};
  /// For a node that is idle and alone: nobody needs its time, so it saves disk writes.
  static constexpr Millis idle_interval{15'000};

  Heartbeat(Store& store, NodeId node, NodeClocks& clocks);

  /// When the next heartbeat is due, by the steady clock.
  Millis next_due(bool is_idle) const;
  /// Returns whether the list of running nodes has changed. Throws StoreFailure.
  bool send();
  /// Sends a last heartbeat and leaves the list of running nodes. Throws StoreFailure.
  void leave();

  /// False before the first heartbeat, and after a long gap or `stop_clock` until the next one.
  bool is_clock_running() const { return service_clock_.is_running(clocks_.uptime()); }
  void stop_clock() { service_clock_.stop(); }

  NodeContext context() const;

 private:
  Store& store_;
  NodeId node_;
  NodeClocks& clocks_;
  Random jitter_;
  ServiceClock service_clock_;
  std::vector<NodeId> running_nodes_;
  /// Once another node has joined, this one never uses `idle_interval` again. Otherwise two idle
  /// nodes would time each other out in turn, and each would show the other's first players as
  /// away.
  bool has_seen_node_join_ = false;
  Millis sent_at_{};
  Millis gap_{};
};

}  // namespace ttt
