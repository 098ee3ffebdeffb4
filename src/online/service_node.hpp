#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/heartbeat.hpp"
#include "online/room_expiry.hpp"
#include "online/room_registry.hpp"

namespace ttt {

/// Everything that one server process does with the database, in rounds: the heartbeat, expiry and
/// the rooms. It has no thread or socket of its own, and handles the database's failures.
class ServiceNode {
 public:
  ServiceNode(Store& store, NodeId node, int max_watchers, NodeClocks clocks, Metrics& metrics,
              MessageSink sink);

  /// Does the jobs and whatever else is due. If the store fails, clients get errors to retry.
  void run_round(std::vector<Job> jobs);
  /// How long the caller may wait before the next round, unless a job comes.
  Millis time_until_due() const;
  /// Tells the other nodes that this one has stopped, so that they show its players as away.
  void shut_down();

 private:
  void run_due_work(OutgoingMessages& messages);
  void handle_failure(const StoreFailure& failure);
  Millis next_heartbeat() const;

  NodeClocks clocks_;
  Metrics& metrics_;
  MessageSink sink_;
  Heartbeat heartbeat_;
  RoomExpiry expiry_;
  RoomRegistry rooms_;
  std::optional<std::string> last_failure_;
};

}  // namespace ttt
