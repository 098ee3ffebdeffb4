#include "online/service_node.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "online/log.hpp"

namespace ttt {

ServiceNode::ServiceNode(Store& store, NodeId node, int max_watchers, NodeClocks clocks,
                         Metrics& metrics, MessageSink sink)
    : clocks_(std::move(clocks)),
      metrics_(metrics),
      sink_(std::move(sink)),
      heartbeat_(store, node, clocks_),
      expiry_(store, clocks_, metrics),
      rooms_(store, node, max_watchers, clocks_, metrics, sink_) {}

void ServiceNode::run_round(std::vector<Job> jobs) {
  for (Job& job : jobs) rooms_.dispatch(std::move(job));
  OutgoingMessages messages;
  try {
    run_due_work(messages);
  } catch (const StoreFailure& failure) {
    handle_failure(failure);
  }
  rooms_.abandon_queued(messages);
  metrics_.open_rooms = std::ssize(rooms_);
  if (!messages.empty()) sink_(std::move(messages));
}

Millis ServiceNode::time_until_due() const {
  const bool needs_sweeps = rooms_.size() > 0 && heartbeat_.is_clock_running();
  const Millis due =
      needs_sweeps ? std::min(rooms_.next_sweep(), next_heartbeat()) : next_heartbeat();
  return std::max(due - clocks_.steady(), Millis::zero());
}

void ServiceNode::shut_down() {
  if (metrics_.database_is_up == 0) return;
  try {
    heartbeat_.leave();
  } catch (const StoreFailure& failure) {
    log_line(fmt::format("Stopping without a word to the database: {}", failure.what()));
  }
}

void ServiceNode::run_due_work(OutgoingMessages& messages) {
  const bool needs_clock = rooms_.has_queued_rooms() && !heartbeat_.is_clock_running();
  if (needs_clock || clocks_.steady() >= next_heartbeat()) {
    // When a node starts or stops, a player in any room may have come back or gone away.
    if (heartbeat_.send()) rooms_.enqueue_all();
  }
  if (!heartbeat_.is_clock_running()) return;

  const NodeContext context = heartbeat_.context();
  expiry_.run_if_due();
  rooms_.commit(context, messages);
  if (metrics_.database_is_up.exchange(1) == 0 && last_failure_) log_line("The database is back");
}

void ServiceNode::handle_failure(const StoreFailure& failure) {
  if (metrics_.database_is_up.exchange(0) == 1 || !last_failure_) {
    log_line(fmt::format("The database has failed: {}", failure.what()));
  } else if (failure.what() != last_failure_) {
    // What keeps a database down is often not what brought it down.
    log_throttled(fmt::format("The database still fails: {}", failure.what()));
  }
  last_failure_ = failure.what();
  heartbeat_.stop_clock();
  // This round ends by abandoning the queued rooms, which disconnects their visitors.
  rooms_.enqueue_all();
  // The sweep writes that those players have left, straight after the next heartbeat. So a database
  // that accepts heartbeats but not rooms fails again at once, and the clock stays stopped.
  rooms_.make_sweep_due();
}

Millis ServiceNode::next_heartbeat() const {
  return heartbeat_.next_due(/*is_idle=*/rooms_.size() == 0 && metrics_.database_is_up == 1);
}

}  // namespace ttt
