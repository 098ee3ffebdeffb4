#include "online/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "online/limits.hpp"
#include "online/log.hpp"

namespace ttt {
namespace {

/// Each lost race is another node's success, so only a room under a flood runs out of these.
constexpr int most_write_attempts = 8;

}  // namespace

Lobby::Lobby(Store& store, NodeId node, int max_watchers, Clocks clocks, Metrics& metrics,
             Postbox postbox)
    : store_(store),
      clocks_(std::move(clocks)),
      metrics_(metrics),
      postbox_(std::move(postbox)),
      jitter_(static_cast<std::uint64_t>(node)),
      situation_{node, {}, {}, max_watchers} {}

void Lobby::work(std::vector<Job> jobs) {
  for (Job& job : jobs) file(std::move(job));
  Letters letters;
  try {
    if (clocks_.steady() >= next_report_ ||
        (!busy_.empty() && !clock_.is_running(clocks_.steady()))) {
      report();
    }
    if (clock_.is_running(clocks_.steady())) {
      situation_.now = clock_.now(clocks_.steady());
      if (clocks_.steady() >= next_expiry_) expire();
      if (clocks_.steady() >= next_sweep_) sweep();
      settle(letters);
    }
  } catch (const StoreFailure& failure) {
    if (!failed_at_) log_line(fmt::format("The database has failed: {}", failure.what()));
    failed_at_ = clocks_.steady();
    metrics_.database_is_up = 0;
    clock_.stop();
  }
  for (Entry* entry : std::exchange(busy_, {})) {
    entry->room.give_up(letters);
    release(*entry);
  }
  metrics_.open_rooms = std::ssize(rooms_);
  if (!letters.empty()) postbox_(std::move(letters));
}

Millis Lobby::time_to_spare() const {
  const bool has_sweeping = !rooms_.empty() && clock_.is_running(clocks_.steady());
  const Millis due = has_sweeping ? std::min(next_sweep_, next_report_) : next_report_;
  return std::max(due - clocks_.steady(), Millis::zero());
}

void Lobby::retire() {
  if (metrics_.database_is_up == 0) return;
  try {
    report();
    store_.retire(situation_.node);
  } catch (const StoreFailure& failure) {
    log_line(fmt::format("Stopping without a word to the database: {}", failure.what()));
  }
}

void Lobby::file(Job job) {
  if (auto* arrival = std::get_if<job::Enter>(&job.task)) {
    // Rooms that were opened together, as after a restart, are polled apart.
    const Millis first_poll = clocks_.steady() + Millis(jitter_.below(poll_interval.count()));
    rooms_.try_emplace(job.room, Entry{first_poll, LiveRoom(job.room)})
        .first->second.room.enter(std::move(*arrival));
  }
  const auto found = rooms_.find(job.room);
  if (found == rooms_.end()) return;
  LiveRoom& room = found->second.room;
  if (auto* order = std::get_if<job::Obey>(&job.task)) room.take(std::move(*order));
  if (const auto* leaver = std::get_if<job::Leave>(&job.task)) room.leave(leaver->client);
  if (std::holds_alternative<job::Reread>(job.task)) room.doubt();
  attend_to(found->second);
}

void Lobby::attend_to(Entry& entry) {
  if (!std::exchange(entry.is_busy, true)) busy_.push_back(&entry);
}

void Lobby::report() {
  // The sooner one node's report follows another's, the closer their clocks come; so the gap
  // varies.
  const Millis asked_at = clocks_.steady();
  next_report_ = asked_at + report_interval / 2 + Millis(jitter_.below(report_interval.count()));
  Roll roll = store_.report(situation_.node, clock_.now(asked_at));
  clock_.agree(roll.time, asked_at, clocks_.steady());
  if (roll.nodes != situation_.nodes) {
    situation_.nodes = std::move(roll.nodes);
    for (auto& [id, entry] : rooms_) attend_to(entry);
  }
  metrics_.database_is_up = 1;
  // A nearly full disk takes one write and refuses the next, which must not fill the log as well.
  if (failed_at_ && asked_at - *failed_at_ > 2 * report_interval) {
    failed_at_.reset();
    log_line("The database is back");
  }
}

void Lobby::sweep() {
  const Millis now = clocks_.steady();
  next_sweep_ = now + sweep_interval;
  for (auto& [id, entry] : rooms_) {
    if (now >= entry.next_poll) {
      entry.next_poll = now + poll_interval;
      entry.room.doubt();
    }
    if (entry.room.needs_attention(situation_.now)) attend_to(entry);
  }
}

/// Whatever it cannot settle stays in `busy_`, also when the store throws.
void Lobby::settle(Letters& letters) {
  for (int attempt = 0; attempt < most_write_attempts && !busy_.empty(); ++attempt) {
    reread(letters);
    std::vector<StoredRoom> drafts;
    for (Entry* entry : std::exchange(busy_, {})) {
      if (std::optional<StoredRoom> draft = entry->room.draft(situation_, letters)) {
        drafts.push_back(std::move(*draft));
        busy_.push_back(entry);
      } else {
        conclude(*entry, letters);
      }
    }
    if (drafts.empty()) return;
    if (!letters.empty()) postbox_(std::exchange(letters, {}));

    const auto began = std::chrono::steady_clock::now();
    const std::vector<bool> were_stored = store_.write(drafts, clocks_.calendar());
    metrics_.commits.observe(std::chrono::steady_clock::now() - began);

    const std::vector<Entry*> writers = std::exchange(busy_, {});
    for (std::size_t i = 0; i < writers.size(); ++i) {
      if (were_stored[i]) {
        if (drafts[i].revision == 1) ++metrics_.rooms_created;
        conclude(*writers[i], letters);
      } else {
        ++metrics_.write_conflicts;
        writers[i]->room.doubt();
        busy_.push_back(writers[i]);
      }
    }
  }
}

void Lobby::reread(Letters& letters) {
  std::vector<RoomId> ids;
  for (const Entry* entry : busy_) {
    if (entry->room.is_doubtful()) ids.push_back(entry->room.id());
  }
  if (ids.empty()) return;
  for (const StoredRoom& stored : store_.read(ids))
    rooms_.at(stored.id).room.learn(&stored, letters);
  for (Entry* entry : busy_) {
    if (entry->room.is_doubtful()) entry->room.learn(nullptr, letters);
  }
}

void Lobby::conclude(Entry& entry, Letters& letters) {
  entry.room.conclude(situation_, letters);
  release(entry);
}

void Lobby::release(Entry& entry) {
  entry.is_busy = false;
  if (entry.room.is_deserted(situation_.node)) rooms_.erase(rooms_.find(entry.room.id()));
}

void Lobby::expire() {
  // A few at a time, so that no move waits behind a backlog.
  constexpr int most = 200;
  next_expiry_ = clocks_.steady() + std::chrono::hours(1);
  const int count = store_.expire(clocks_.calendar() - room_lifetime, most);
  metrics_.rooms_expired += count;
  if (count == most) next_expiry_ = clocks_.steady() + Millis(100);
}

}  // namespace ttt
