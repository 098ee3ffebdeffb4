#pragma once

#include <chrono>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "online/commit_loop.hpp"
#include "online/metrics.hpp"
#include "online/node_clocks.hpp"
#include "rules/random.hpp"

namespace ttt {

/// How often the open records are checked for deadlines and polls.
inline constexpr Millis sweep_interval{50};
/// Each is read again this often, in case a notification was lost.
inline constexpr Millis poll_interval{3'000};

/// What the registries of one node share.
struct NodeResources {
  Store& store;
  NodeId node;
  int max_watchers;
  NodeClocks& clocks;
  Metrics& metrics;
  MessageSink sink;
};

/// The LiveRooms or the LiveTournaments that are open on this node. It queues one for the commit
/// loop when it has a job, a deadline has passed or it is due to be polled.
template <class Record>
class RecordRegistry {
 public:
  RecordRegistry(const NodeResources& resources, Counter& created, Jobs& next_jobs)
      : resources_(resources),
        created_(created),
        next_jobs_(next_jobs),
        jitter_(static_cast<std::uint64_t>(resources.node)),
        loop_({.read = [this](auto ids) { return read(ids); },
               .write = [this](auto records) { return write(records); }},
              resources.sink, [this](const LiveRecord& record) { unload_if_unused(record.id()); }) {
  }
  RecordRegistry(const RecordRegistry&) = delete;
  RecordRegistry& operator=(const RecordRegistry&) = delete;

  std::size_t size() const { return records_.size(); }
  bool has_queued() const { return !loop_.is_empty(); }

  /// Queues the record for a job, and opens it first if need be.
  Record& open(const RecordId& id) {
    // A random first poll spreads out the reads of records that open together, as after a restart.
    const Millis first_poll =
        resources_.clocks.steady() + Millis(jitter_.below(poll_interval.count()));
    records_.try_emplace(id, first_poll, id, resources_.max_watchers, next_jobs_);
    return *enqueue(id);
  }

  /// Likewise, but null if the record is not open.
  Record* enqueue(const RecordId& id) {
    const auto found = records_.find(id);
    if (found == records_.end()) return nullptr;
    loop_.enqueue(found->second.record);
    return &found->second.record;
  }

  void enqueue_all() {
    for (auto& [id, entry] : records_) loop_.enqueue(entry.record);
  }

  void sweep(Instant service_time) {
    const Millis now = resources_.clocks.steady();
    for (auto& [id, entry] : records_) {
      Record& record = entry.record;
      if (now >= entry.next_poll) {
        entry.next_poll = now + poll_interval;
        record.invalidate();
      }
      if (record.is_stale() || record.is_past_deadline(service_time)) loop_.enqueue(record);
    }
  }

  /// Throws StoreFailure.
  void commit(const NodeContext& context, OutgoingMessages& messages) {
    loop_.run(context, messages);
  }
  /// Disconnects the visitors of each record that `commit` has not dealt with.
  void abandon_queued(OutgoingMessages& messages) { loop_.abandon_queued(messages); }

 private:
  struct Entry {
    Entry(Millis first_poll, const RecordId& id, int max_watchers, Jobs& next_jobs)
        : next_poll(first_poll), record(id, max_watchers, next_jobs) {}

    Millis next_poll;
    Record record;
  };

  std::vector<StoredRecord> read(std::span<const RecordId> ids) {
    return resources_.clocks.time_store_call(
        [&] { return resources_.store.read(Record::kind, ids); });
  }

  std::vector<bool> write(std::span<const StoredRecord> records) {
    NodeClocks& clocks = resources_.clocks;
    const auto began = std::chrono::steady_clock::now();
    std::vector<bool> were_stored = clocks.time_store_call(
        [&] { return resources_.store.write(Record::kind, records, clocks.calendar()); });
    resources_.metrics.commits.observe(std::chrono::steady_clock::now() - began);

    for (std::size_t i = 0; i < records.size(); ++i) {
      if (!were_stored[i]) ++resources_.metrics.write_conflicts;
      if (were_stored[i] && records[i].revision == 1) ++created_;
    }
    return were_stored;
  }

  void unload_if_unused(const RecordId& id) {
    const auto found = records_.find(id);
    if (found->second.record.can_unload(resources_.node)) records_.erase(found);
  }

  NodeResources resources_;
  Counter& created_;
  Jobs& next_jobs_;
  Random jitter_;
  std::unordered_map<RecordId, Entry> records_;
  CommitLoop loop_;
};

}  // namespace ttt
