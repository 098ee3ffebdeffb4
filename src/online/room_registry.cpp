#include "online/room_registry.hpp"

#include <chrono>
#include <utility>

namespace ttt {

RoomRegistry::RoomRegistry(Store& store, NodeId node, int max_watchers, NodeClocks& clocks,
                           Metrics& metrics, MessageSink sink)
    : store_(store),
      node_(node),
      max_watchers_(max_watchers),
      clocks_(clocks),
      metrics_(metrics),
      jitter_(static_cast<std::uint64_t>(node)),
      loop_({.read = [this](auto ids) { return read(ids); },
             .write = [this](auto rooms) { return write(rooms); }},
            std::move(sink), [this](const LiveRecord& room) { unload_if_unused(room.id()); }) {}

void RoomRegistry::dispatch(Job job) {
  if (std::holds_alternative<job::Enter>(job.task)) {
    // A random first poll spreads out the reads of rooms that open together, as after a restart.
    const Millis first_poll = clocks_.steady() + Millis(jitter_.below(poll_interval.count()));
    rooms_.try_emplace(job.room, first_poll, job.room, max_watchers_);
  }
  const auto found = rooms_.find(job.room);
  if (found == rooms_.end()) return;
  LiveRoom& room = found->second.room;
  if (auto* entry = std::get_if<job::Enter>(&job.task)) room.enter(std::move(*entry));
  if (auto* request = std::get_if<job::Apply>(&job.task)) room.add_command(std::move(*request));
  if (const auto* leave = std::get_if<job::Leave>(&job.task)) room.leave(leave->client);
  if (std::holds_alternative<job::Invalidate>(job.task)) room.invalidate();
  loop_.enqueue(room);
}

void RoomRegistry::enqueue_all() {
  for (auto& [id, entry] : rooms_) loop_.enqueue(entry.room);
}

void RoomRegistry::commit(const NodeContext& context, OutgoingMessages& messages) {
  if (clocks_.steady() >= next_sweep_) sweep(context.now);
  loop_.run(context, messages);
}

void RoomRegistry::sweep(Instant service_time) {
  const Millis now = clocks_.steady();
  next_sweep_ = now + sweep_interval;
  for (auto& [id, entry] : rooms_) {
    LiveRoom& room = entry.room;
    if (now >= entry.next_poll) {
      entry.next_poll = now + poll_interval;
      room.invalidate();
    }
    if (room.is_stale() || room.is_past_deadline(service_time)) loop_.enqueue(room);
  }
}

std::vector<StoredRecord> RoomRegistry::read(std::span<const RoomId> ids) {
  return clocks_.time_store_call([&] { return store_.read(ids); });
}

std::vector<bool> RoomRegistry::write(std::span<const StoredRecord> rooms) {
  const auto began = std::chrono::steady_clock::now();
  std::vector<bool> were_stored =
      clocks_.time_store_call([&] { return store_.write(rooms, clocks_.calendar()); });
  metrics_.commits.observe(std::chrono::steady_clock::now() - began);

  for (std::size_t i = 0; i < rooms.size(); ++i) {
    if (!were_stored[i]) ++metrics_.write_conflicts;
    if (were_stored[i] && rooms[i].revision == 1) ++metrics_.rooms_created;
  }
  return were_stored;
}

void RoomRegistry::unload_if_unused(const RoomId& id) {
  const auto found = rooms_.find(id);
  if (found->second.room.can_unload(node_)) rooms_.erase(found);
}

}  // namespace ttt
