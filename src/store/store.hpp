#pragma once

// Where rooms and tournaments are kept. A store knows nothing of the game: a record is text with a
// revision, and a write succeeds only on top of the revision before it. This alone lets several
// nodes share one database: no node owns a record, and no lock is held between calls.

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

/// Each kind has a table of its own, with the same columns.
enum class RecordKind : std::uint8_t { Room, Tournament };

constexpr const char* table_of(RecordKind kind) {
  return kind == RecordKind::Room ? "rooms" : "tournaments";
}

/// A room's id or a tournament's class code. Their lengths differ, so one is never the other.
using RecordId = std::string;

struct StoredRecord {
  RecordId id;
  /// 1 for a new record, and one more with each write.
  std::int64_t revision = 0;
  std::string state;

  friend bool operator==(const StoredRecord&, const StoredRecord&) = default;
};

/// The running nodes and their shared time, as of one heartbeat.
struct Membership {
  /// The latest time that any node has sent.
  Instant time;
  /// The nodes whose last heartbeat is within `node_timeout` of that time, in ascending order.
  std::vector<NodeId> nodes;
};

inline constexpr Millis node_timeout{5'000};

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

  /// What the host should know about the database as it was opened.
  virtual std::vector<std::string> warnings() const { return {}; }

  /// Those of the records that exist, in any order.
  virtual std::vector<StoredRecord> read(RecordKind kind, std::span<const RecordId> ids) = 0;

  /// Stores each record whose stored revision is one less than its own, or that is not stored at
  /// all, and says for each whether it did. It is one transaction, and durable on return. No id may
  /// appear twice.
  virtual std::vector<bool> write(RecordKind kind, std::span<const StoredRecord> records,
                                  std::chrono::sys_seconds now) = 0;

  /// The records that were last written at `cutoff` or later, in any order.
  virtual std::vector<RecordId> list(RecordKind kind, std::chrono::sys_seconds cutoff) = 0;

  /// Deletes up to `limit` records that were last written before `cutoff`, and says how many.
  virtual int expire(RecordKind kind, std::chrono::sys_seconds cutoff, int limit) = 0;

  /// Moves the shared time on to `time` if it is behind, and records that `node` is running at the
  /// resulting time. In a new database the time is zero. Nodes that have been silent for
  /// `node_timeout` are removed.
  virtual Membership heartbeat(NodeId node, Instant time) = 0;

  /// Removes `node` from the membership at once. The shared time stays.
  virtual void remove_node(NodeId node) = 0;
};

/// Called with the records that another process has written. A notification may come late, twice or
/// never, and on any thread.
using ChangeListener = std::function<void(std::vector<RecordId>)>;

enum class StoreKind : std::uint8_t { Sqlite, Postgres };

/// Throws UsageError if `location` is neither a path nor a readable PostgreSQL URL.
StoreKind store_kind(const std::string& location);

/// `location` is a `postgresql://` or `postgres://` URL, or else the path of a SQLite file, which
/// is made with its folders if need be. Brings the schema up to date. Throws Failure if it cannot,
/// or if the database is damaged, another program's or from a newer version; that is left
/// untouched.
std::unique_ptr<Store> open_store(const std::string& location, ChangeListener on_change);

/// `location` as it may be shown or logged: without a password.
std::string describe_store(const std::string& location);

}  // namespace ttt
