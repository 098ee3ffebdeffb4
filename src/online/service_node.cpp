#include "online/service_node.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "online/log.hpp"

namespace ttt {

ServiceNode::ServiceNode(Store& store, NodeId node, int max_watchers, NodeClocks clocks,
                         Metrics& metrics, MessageSink sink)
    : clocks_(std::move(clocks)),
      resources_{store, node, max_watchers, clocks_, metrics, std::move(sink)},
      heartbeat_(store, node, clocks_),
      expiry_(store, clocks_, metrics),
      rooms_(resources_, metrics.rooms_created, next_jobs_),
      tournaments_(resources_, metrics.tournaments_created, next_jobs_) {}

void ServiceNode::run_round(Jobs jobs) {
  for (Job& job : std::exchange(next_jobs_, {})) route(std::move(job), rooms_, tournaments_);
  for (Job& job : jobs) route(std::move(job), rooms_, tournaments_);
  OutgoingMessages messages;
  try {
    run_due_work(messages);
  } catch (const StoreFailure& failure) {
    handle_failure(failure);
  }
  rooms_.abandon_queued(messages);
  tournaments_.abandon_queued(messages);
  resources_.metrics.open_rooms = std::ssize(rooms_);
  resources_.metrics.open_tournaments = std::ssize(tournaments_);
  if (!messages.empty()) resources_.sink(std::move(messages));
}

Millis ServiceNode::time_until_due() const {
  if (!next_jobs_.empty()) return Millis::zero();
  const bool needs_sweeps = has_open_records() && heartbeat_.is_clock_running();
  const Millis due = needs_sweeps ? std::min(next_sweep_, next_heartbeat()) : next_heartbeat();
  return std::max(due - clocks_.steady(), Millis::zero());
}

void ServiceNode::shut_down() {
  if (resources_.metrics.database_is_up == 0) return;
  try {
    heartbeat_.leave();
  } catch (const StoreFailure& failure) {
    log_line(fmt::format("Stopping without a word to the database: {}", failure.what()));
  }
}

void ServiceNode::run_due_work(OutgoingMessages& messages) {
  const bool needs_clock =
      (rooms_.has_queued() || tournaments_.has_queued()) && !heartbeat_.is_clock_running();
  if ((needs_clock || clocks_.steady() >= next_heartbeat()) && heartbeat_.send()) {
    // When a node starts or stops, any player may have come back or gone away.
    enqueue_all();
    must_adopt_ = true;
  }
  if (!heartbeat_.is_clock_running()) return;

  const NodeContext context = heartbeat_.context();
  expiry_.run_if_due();
  if (must_adopt_) adopt_tournaments();
  if (clocks_.steady() >= next_sweep_) {
    next_sweep_ = clocks_.steady() + sweep_interval;
    rooms_.sweep(context.now);
    tournaments_.sweep(context.now);
  }
  rooms_.commit(context, messages);
  tournaments_.commit(context, messages);
  must_adopt_ = false;
  if (resources_.metrics.database_is_up.exchange(1) == 0 && last_failure_)
    log_line("The database is back");
}

/// Opens every recent tournament. Those that are under way stay open, so they go on even if nobody
/// comes back. One that has been down for longer goes on when somebody opens it.
void ServiceNode::adopt_tournaments() {
  const std::vector<RecordId> codes = clocks_.time_store_call([&] {
    return resources_.store.list(RecordKind::Tournament,
                                 clocks_.calendar() - std::chrono::hours(2));
  });
  for (const ClassCode& code : codes) tournaments_.open(code);
}

void ServiceNode::enqueue_all() {
  rooms_.enqueue_all();
  tournaments_.enqueue_all();
}

void ServiceNode::handle_failure(const StoreFailure& failure) {
  if (resources_.metrics.database_is_up.exchange(0) == 1 || !last_failure_) {
    log_line(fmt::format("The database has failed: {}", failure.what()));
  } else if (failure.what() != last_failure_) {
    // What keeps a database down is often not what brought it down.
    log_throttled(fmt::format("The database still fails: {}", failure.what()));
  }
  last_failure_ = failure.what();
  heartbeat_.stop_clock();
  // This round ends by abandoning what is queued, which disconnects every visitor.
  enqueue_all();
  // The sweep writes that those players have left, straight after the next heartbeat. So a database
  // that accepts heartbeats but not rooms fails again at once, and the clock stays stopped.
  next_sweep_ = {};
}

Millis ServiceNode::next_heartbeat() const {
  return heartbeat_.next_due(
      /*is_idle=*/!has_open_records() && resources_.metrics.database_is_up == 1);
}

}  // namespace ttt
