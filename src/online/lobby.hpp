#pragma once

#include <chrono>
#include <functional>
#include <unordered_map>
#include <vector>

#include "online/live_room.hpp"
#include "online/metrics.hpp"
#include "online/service_clock.hpp"

namespace ttt {

struct Clocks {
  std::function<Millis()> steady;
  /// Only for expiry.
  std::function<std::chrono::sys_seconds()> calendar;
};

/// The rooms that have visitors on this node, and all their dealings with the store. Each round of
/// work takes one read and one commit, however many rooms are in it.
class Lobby {
 public:
  /// Letters are handed over as soon as they are true.
  using Postbox = std::function<void(Letters)>;

  /// How often deadlines are looked at.
  static constexpr Millis sweep_interval{50};
  /// On average. Reports keep the shared time, and tell other nodes that this one is running.
  static constexpr Millis report_interval{1'000};
  /// A node that is alone and empty has nobody to keep time for, and spares the disk.
  static constexpr Millis idle_report_interval{15'000};
  /// Each room is read again this often, in case a notification was lost.
  static constexpr Millis poll_interval{3'000};

  Lobby(Store& store, NodeId node, int max_watchers, Clocks clocks, Metrics& metrics,
        Postbox postbox);

  /// Does the jobs and whatever else is due. A failing store is answered for, not thrown.
  void work(std::vector<Job> jobs);
  /// How long until something is due without a job.
  Millis time_to_spare() const;
  /// Tells the other nodes that this one's visitors have gone.
  void retire();

 private:
  struct Entry {
    Millis next_poll;
    LiveRoom room;
    bool is_busy = false;
  };

  void file(Job job);
  void attend_to(Entry& entry);
  void fail(const StoreFailure& failure);
  Millis next_report() const;
  void report();
  void sweep();
  void settle(Letters& letters);
  void reread(Letters& letters);
  void conclude(Entry& entry, Letters& letters);
  void release(Entry& entry);
  void expire();

  /// Makes a call to the store, and keeps count of the time that slow ones take.
  template <class Call>
  auto waiting_for(Call call);
  /// The steady clock without that time.
  Millis serving_time() const { return clocks_.steady() - time_stalled_; }

  Store& store_;
  Clocks clocks_;
  Metrics& metrics_;
  Postbox postbox_;
  Random jitter_;
  ServiceClock clock_;
  Situation situation_;
  Millis time_stalled_{};
  bool has_failed_ = false;
  /// Another node has come onto the roll since this one did. Otherwise two empty nodes would each
  /// fall silent in turn, and so miss each other's first visitors.
  bool has_had_company_ = false;

  std::unordered_map<RoomId, Entry> rooms_;
  /// Those with something to settle.
  std::vector<Entry*> busy_;
  Millis next_sweep_{};
  Millis reported_at_{};
  Millis report_gap_{};
  Millis next_expiry_{};
};

}  // namespace ttt
