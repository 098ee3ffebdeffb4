#include "store/sqlite_store.hpp"

#include "store/sqlite_database.hpp"
#include "store/sqlite_file.hpp"

namespace ttt {
namespace {

/// One use of a prepared statement. The destructor resets it, which releases its locks.
class StatementUse {
 public:
  template <class... Values>
  explicit StatementUse(SQLite::Statement& statement, const Values&... values)
      : statement_(statement) {
    int index = 0;
    (statement.bind(++index, values), ...);
  }
  StatementUse(const StatementUse&) = delete;
  StatementUse& operator=(const StatementUse&) = delete;
  ~StatementUse() { statement_.tryReset(); }

  SQLite::Statement* operator->() const { return &statement_; }

 private:
  SQLite::Statement& statement_;
};

template <class Clock, class Unit>
std::int64_t ticks(std::chrono::time_point<Clock, Unit> time) {
  return time.time_since_epoch().count();
}

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::filesystem::path& file, Schema schema) : file_(file, schema) {}

  std::vector<std::string> warnings() const override { return file_.warnings(); }

  std::vector<StoredRecord> read(std::span<const RoomId> ids) override {
    std::vector<StoredRecord> rooms;
    file_.read([&] {
      for (const RoomId& id : ids) {
        const StatementUse row(read_, id);
        if (row->executeStep())
          rooms.push_back({id, row->getColumn(0).getInt64(), row->getColumn(1).getString()});
      }
    });
    return rooms;
  }

  std::vector<bool> write(std::span<const StoredRecord> rooms,
                          std::chrono::sys_seconds now) override {
    std::vector<bool> stored;
    if (rooms.empty()) return stored;
    file_.write([&] {
      stored.clear();
      for (const StoredRecord& room : rooms)
        stored.push_back(
            StatementUse(write_, room.id, room.revision, ticks(now), room.state)->exec() == 1);
    });
    return stored;
  }

  int expire(std::chrono::sys_seconds cutoff, int limit) override {
    int count = 0;
    file_.write([&] { count = StatementUse(expire_, ticks(cutoff), limit)->exec(); });
    return count;
  }

  Membership heartbeat(NodeId node, Instant time) override {
    Membership membership;
    file_.write([&] {
      membership = {};
      StatementUse(advance_clock_, ticks(time))->exec();
      StatementUse(mark_running_, static_cast<std::int64_t>(node))->exec();
      StatementUse(remove_silent_nodes_, std::int64_t{node_timeout.count()})->exec();
      for (const StatementUse row(list_nodes_); row->executeStep();) {
        membership.time = Instant(Millis(row->getColumn(0).getInt64()));
        membership.nodes.push_back(NodeId{row->getColumn(1).getInt64()});
      }
    });
    return membership;
  }

  void remove_node(NodeId node) override {
    file_.write([&] { StatementUse(remove_node_, static_cast<std::int64_t>(node))->exec(); });
  }

 private:
  SqliteFile file_;
  SQLite::Database& database_ = file_.database();
  SQLite::Statement read_{database_, "SELECT revision, state FROM rooms WHERE id = ?"};
  SQLite::Statement write_{database_, R"(
      INSERT INTO rooms (id, revision, written, state) VALUES (?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE
      SET revision = excluded.revision, written = excluded.written, state = excluded.state
      WHERE revision = excluded.revision - 1)"};
  SQLite::Statement expire_{
      database_,
      "DELETE FROM rooms WHERE rowid IN (SELECT rowid FROM rooms WHERE written < ? LIMIT ?)"};
  SQLite::Statement advance_clock_{database_, "UPDATE clock SET time = max(time, ?)"};
  SQLite::Statement mark_running_{database_,
                                  "REPLACE INTO nodes (id, seen) SELECT ?, time FROM clock"};
  SQLite::Statement remove_silent_nodes_{
      database_, "DELETE FROM nodes WHERE seen < (SELECT time FROM clock) - ?"};
  SQLite::Statement list_nodes_{database_, "SELECT time, id FROM clock, nodes ORDER BY id"};
  SQLite::Statement remove_node_{database_, "DELETE FROM nodes WHERE id = ?"};
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file, Schema schema) {
  return with_plain_failures([&] { return std::make_unique<SqliteStore>(file, schema); });
}

}  // namespace ttt
