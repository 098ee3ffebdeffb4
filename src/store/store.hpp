#pragma once

// Where rooms are kept. A store knows nothing of the game: a room is text with a revision, and a
// write succeeds only on top of the revision before it. That is all that lets several nodes share
// one database, with no owners and no locks held between calls.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "host/failure.hpp"
#include "room/ids.hpp"
#include "rules/time.hpp"

namespace ttt {

struct StoredRoom {
  RoomId id;
  /// 1 for a new room, and one more with each write.
  std::int64_t revision = 0;
  std::string state;

  friend bool operator==(const StoredRoom&, const StoredRoom&) = default;
};

/// What the nodes agree on.
struct Roll {
  /// The latest time that any node has reported.
  Instant time;
  /// Those that have reported within `node_patience` of that time, in ascending order.
  std::vector<NodeId> nodes;
};

inline constexpr Millis node_patience{5'000};

/// The database is down, full or too slow. A write that ends so may or may not have been committed.
/// The message names the cause, and holds no password, room id or room text.
class StoreFailure : public Failure {
 public:
  using Failure::Failure;
};

/// For one thread at a time. Any call may throw StoreFailure, and does so within seconds; the next
/// call tries afresh, connecting again if it must.
class Store {
 public:
  virtual ~Store() = default;

  /// Those of the rooms that exist, in any order.
  virtual std::vector<StoredRoom> read(std::span<const RoomId> ids) = 0;

  /// Stores each room whose stored revision is one less than its own, or that is not stored at all,
  /// and says for each whether it did. It is one transaction, and durable on return. No id may
  /// appear twice.
  virtual std::vector<bool> write(std::span<const StoredRoom> rooms,
                                  std::chrono::sys_seconds now) = 0;

  /// Deletes up to `most` rooms that were last written before `cutoff`, and says how many.
  virtual int expire(std::chrono::sys_seconds cutoff, int most) = 0;

  /// Moves the shared time on to `time` if it is behind, and records that `node` is running at the
  /// resulting time. In a new database the time is zero. Silent nodes are forgotten.
  virtual Roll report(NodeId node, Instant time) = 0;

  /// Takes `node` off the roll at once. The shared time stays.
  virtual void retire(NodeId node) = 0;
};

/// Told of rooms that another process has written. It is only a hint: it may come late, twice or
/// never, and on any thread.
using ChangeListener = std::function<void(std::vector<RoomId>)>;

/// `place` is a `postgresql://` or `postgres://` URL, or else the path of a SQLite file, which is
/// made with its folders if need be. Brings the schema up to date. Throws Failure if it cannot, or
/// if the database is damaged, another program's or from a newer version; that is left untouched.
std::unique_ptr<Store> open_store(const std::string& place, ChangeListener on_change);

/// `place` as it may be shown or logged: without a password.
std::string describe_store(const std::string& place);

}  // namespace ttt
