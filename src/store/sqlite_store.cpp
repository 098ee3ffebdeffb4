#include "store/sqlite_store.hpp"

#include <fmt/format.h>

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

/// The prepared statements of one kind of record.
struct RecordStatements {
  RecordStatements(SQLite::Database& database, const char* table)
      : read(database, fmt::format("SELECT revision, state FROM {} WHERE id = ?", table)),
        write(database, fmt::format(R"(
            INSERT INTO {} (id, revision, written, state) VALUES (?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE
            SET revision = excluded.revision, written = excluded.written, state = excluded.state
            WHERE revision = excluded.revision - 1)",
                                    table)),
        list(database, fmt::format("SELECT id FROM {} WHERE written >= ?", table)),
        expire(database, fmt::format(R"(
            DELETE FROM {0} WHERE rowid IN (SELECT rowid FROM {0} WHERE written < ? LIMIT ?))",
                                     table)) {}

  SQLite::Statement read;
  SQLite::Statement write;
  SQLite::Statement list;
  SQLite::Statement expire;
};

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::filesystem::path& file, Schema schema) : file_(file, schema) {}

  std::vector<std::string> warnings() const override { return file_.warnings(); }

  std::vector<StoredRecord> read(RecordKind kind, std::span<const RecordId> ids) override {
    std::vector<StoredRecord> records;
    file_.read([&] {
      for (const RecordId& id : ids) {
        const StatementUse row(statements_of(kind).read, id);
        if (row->executeStep())
          records.push_back({id, row->getColumn(0).getInt64(), row->getColumn(1).getString()});
      }
    });
    return records;
  }

  std::vector<bool> write(RecordKind kind, std::span<const StoredRecord> records,
                          std::chrono::sys_seconds now) override {
    std::vector<bool> stored;
    if (records.empty()) return stored;
    file_.write([&] {
      stored.clear();
      for (const auto& [id, revision, state] : records) {
        const StatementUse upsert(statements_of(kind).write, id, revision, ticks(now), state);
        stored.push_back(upsert->exec() == 1);
      }
    });
    return stored;
  }

  std::vector<RecordId> list(RecordKind kind, std::chrono::sys_seconds cutoff) override {
    std::vector<RecordId> ids;
    file_.read([&] {
      for (const StatementUse row(statements_of(kind).list, ticks(cutoff)); row->executeStep();)
        ids.push_back(row->getColumn(0).getString());
    });
    return ids;
  }

  int expire(RecordKind kind, std::chrono::sys_seconds cutoff, int limit) override {
    int count = 0;
    file_.write(
        [&] { count = StatementUse(statements_of(kind).expire, ticks(cutoff), limit)->exec(); });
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
  RecordStatements& statements_of(RecordKind kind) {
    return kind == RecordKind::Room ? rooms_ : tournaments_;
  }

  SqliteFile file_;
  SQLite::Database& database_ = file_.database();
  RecordStatements rooms_{database_, table_of(RecordKind::Room)};
  RecordStatements tournaments_{database_, table_of(RecordKind::Tournament)};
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
