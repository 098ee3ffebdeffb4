#include "online/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "online/limits.hpp"
#include "online/log.hpp"

namespace ttt {
namespace {

/// Each lost race is another node's success, so only a room under a flood runs out of these.
constexpr int most_write_attempts = 8;

/// A longer wait for the database counts as time for which the service was down.
constexpr Millis longest_charged_wait{250};

}  // namespace

Lobby::Lobby(Store& store, NodeId node, int max_watchers, Clocks clocks, Metrics& metrics,
             Postbox postbox)
    : store_(store),
      clocks_(std::move(clocks)),
      metrics_(metrics),
      postbox_(std::move(postbox)),
      jitter_(static_cast<std::uint64_t>(node)),
      situation_{node, {}, {}, max_watchers} {}

template <class Call>
auto Lobby::waiting_for(Call call) {
  const Millis began = clocks_.steady();
  auto answer = call();
  if (const Millis wait = clocks_.steady() - began; wait > longest_charged_wait) {
    time_stalled_ += wait;
  }
  return answer;
}

void Lobby::work(std::vector<Job> jobs) {
  for (Job& job : jobs) file(std::move(job));
  Letters letters;
  try {
    const bool needs_time = !busy_.empty() && !clock_.is_running(serving_time());
    if (needs_time || clocks_.steady() >= next_report()) report();
    if (clock_.is_running(serving_time())) {
      situation_.now = clock_.now(serving_time());
      if (clocks_.steady() >= next_expiry_) expire();
      if (clocks_.steady() >= next_sweep_) sweep();
      settle(letters);
      if (metrics_.database_is_up.exchange(1) == 0 && has_failed_) log_line("The database is back");
    }
  } catch (const StoreFailure& failure) {
    fail(failure);
  }
  for (Entry* entry : std::exchange(busy_, {})) {
    entry->room.give_up(letters);
    release(*entry);
  }
  metrics_.open_rooms = std::ssize(rooms_);
  if (!letters.empty()) postbox_(std::move(letters));
}

Millis Lobby::time_to_spare() const {
  const bool has_sweeping = !rooms_.empty() && clock_.is_running(serving_time());
  const Millis due = has_sweeping ? std::min(next_sweep_, next_report()) : next_report();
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

void Lobby::fail(const StoreFailure& failure) {
  if (metrics_.database_is_up.exchange(0) == 1 || !has_failed_) {
    log_line(fmt::format("The database has failed: {}", failure.what()));
  }
  has_failed_ = true;
  clock_.stop();
  for (auto& [id, entry] : rooms_) attend_to(entry);
  // That its players have gone is then written straight after the next report. So a database that
  // takes reports but no rooms fails again at once, and the clock stays stopped.
  next_sweep_ = {};
}

Millis Lobby::next_report() const {
  const bool is_alone = situation_.nodes.size() == 1 && !has_had_company_;
  const bool is_idle = is_alone && rooms_.empty() && metrics_.database_is_up == 1;
  return reported_at_ + (is_idle ? idle_report_interval : report_gap_);
}

void Lobby::report() {
  reported_at_ = clocks_.steady();
  // The gap varies, because clocks come closest when one report closely follows another.
  report_gap_ = report_interval / 2 + Millis(jitter_.below(report_interval.count()));
  const Millis asked_at = serving_time();
  Roll roll = waiting_for([&] { return store_.report(situation_.node, clock_.now(asked_at)); });
  clock_.agree(roll.time, asked_at, serving_time());
  if (roll.nodes != situation_.nodes) {
    has_had_company_ |=
        !situation_.nodes.empty() && !std::ranges::includes(situation_.nodes, roll.nodes);
    situation_.nodes = std::move(roll.nodes);
    for (auto& [id, entry] : rooms_) attend_to(entry);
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
    const std::vector<bool> were_stored =
        waiting_for([&] { return store_.write(drafts, clocks_.calendar()); });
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
  for (const StoredRoom& stored : waiting_for([&] { return store_.read(ids); }))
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
  const int count =
      waiting_for([&] { return store_.expire(clocks_.calendar() - room_lifetime, most); });
  metrics_.rooms_expired += count;
  if (count == most) next_expiry_ = clocks_.steady() + Millis(100);
}

}  // namespace ttt
