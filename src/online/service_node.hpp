#pragma once

#include <optional>
#include <string>

#include "online/heartbeat.hpp"
#include "online/job_router.hpp"
#include "online/record_expiry.hpp"

namespace ttt {

/// Everything that one server process does with the database, in rounds: the heartbeat, expiry,
/// rooms and tournaments. It has no thread or socket of its own, and handles the database's
/// failures.
class ServiceNode {
 public:
  ServiceNode(Store& store, NodeId node, int max_watchers, NodeClocks clocks, Metrics& metrics,
              MessageSink sink);

  /// Does the jobs and whatever else is due. If the store fails, clients get errors to retry.
  void run_round(Jobs jobs);
  /// How long the caller may wait before the next round, unless a job comes.
  Millis time_until_due() const;
  /// Tells the other nodes that this one has stopped, so that they show its players as away.
  void shut_down();

 private:
  void run_due_work(OutgoingMessages& messages);
  void adopt_tournaments();
  void enqueue_all();
  void handle_failure(const StoreFailure& failure);
  bool has_open_records() const { return rooms_.size() + tournaments_.size() > 0; }
  Millis next_heartbeat() const;

  NodeClocks clocks_;
  NodeResources resources_;
  Heartbeat heartbeat_;
  RecordExpiry expiry_;
  /// What rooms and tournaments have sent each other, for the next round.
  Jobs next_jobs_;
  RoomRegistry rooms_;
  TournamentRegistry tournaments_;
  Millis next_sweep_{};
  /// A node may have stopped, and left its tournaments to the others.
  bool must_adopt_ = true;
  std::optional<std::string> last_failure_;
};

}  // namespace ttt
