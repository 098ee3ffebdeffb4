#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "online/commit_loop.hpp"
#include "online/live_room.hpp"
#include "online/metrics.hpp"
#include "online/node_clocks.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The rooms that have visitors on this node. It passes each job to its room, and queues a room for
/// the commit loop when it has a job, a deadline has passed or it is due to be polled.
class RoomRegistry {
 public:
  /// How often the rooms are checked for deadlines and polls.
  static constexpr Millis sweep_interval{50};
  /// Each room is read again this often, in case a notification was lost.
  static constexpr Millis poll_interval{3'000};

  RoomRegistry(Store& store, NodeId node, int max_watchers, NodeClocks& clocks, Metrics& metrics,
               MessageSink sink);
  RoomRegistry(const RoomRegistry&) = delete;
  RoomRegistry& operator=(const RoomRegistry&) = delete;

  std::size_t size() const { return rooms_.size(); }
  bool has_queued_rooms() const { return !loop_.is_empty(); }
  Millis next_sweep() const { return next_sweep_; }

  void dispatch(Job job);
  void enqueue_all();
  void make_sweep_due() { next_sweep_ = {}; }

  /// Sweeps if that is due, and runs the commit loop. Throws StoreFailure.
  void commit(const NodeContext& context, OutgoingMessages& messages);
  /// Disconnects the visitors of each room that `commit` has not dealt with.
  void abandon_queued(OutgoingMessages& messages) { loop_.abandon_queued(messages); }

 private:
  struct Entry {
    Entry(Millis first_poll, const RoomId& id, int max_watchers)
        : next_poll(first_poll), room(id, max_watchers) {}

    Millis next_poll;
    LiveRoom room;
  };

  void sweep(Instant service_time);
  std::vector<StoredRecord> read(std::span<const RoomId> ids);
  std::vector<bool> write(std::span<const StoredRecord> rooms);
  void unload_if_unused(const RoomId& id);

  Store& store_;
  NodeId node_;
  int max_watchers_;
  NodeClocks& clocks_;
  Metrics& metrics_;
  Random jitter_;
  std::unordered_map<RoomId, Entry> rooms_;
  CommitLoop loop_;
  Millis next_sweep_{};
};

}  // namespace ttt
