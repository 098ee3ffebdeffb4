#include "store/sqlite_store.hpp"

#include <cerrno>
#include <system_error>
#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "host/descriptor.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x54695461;  // "TiTa"
constexpr Millis lock_timeout{3'000};
constexpr auto for_writing = SQLite::TransactionBehavior::IMMEDIATE;

/// SQLite would let everyone read a file that it made. Its -wal and -shm files get this file's
/// mode.
void make_private_file(const fs::path& file) {
  std::error_code error;
  if (fs::create_directories(file.parent_path(), error))
    fs::permissions(file.parent_path(), fs::perms::owner_all, error);
  if (error) throw Failure("its folder cannot be made: " + error.message());

  const Descriptor made(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!made.is_open() && errno != EEXIST) throw Failure(std::generic_category().message(errno));
  if (!fs::is_regular_file(file, error)) throw Failure("it is not a file");
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (fs::file_size(file, error) == 1) throw Failure("file is not a database");
}

std::int64_t number(SQLite::Database& database, const char* query) {
  return database.execAndGet(query).getInt64();
}

void migrate(SQLite::Database& database, Schema schema) {
  SQLite::Transaction transaction(database, for_writing);
  const auto owner = number(database, "PRAGMA application_id");
  const auto version = number(database, "PRAGMA user_version");
  const bool blank =
      owner == 0 && version == 0 && number(database, "SELECT count(*) FROM sqlite_master") == 0;
  if (!blank && owner != application_id) throw Failure("it is another program's database");

  const Schema steps = migrations_after(version, schema);
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
    throw Failure("it is damaged");
  if (steps.empty()) return;
  for (const Migration& step : steps) database.exec(std::string(step.sqlite));
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                            schema.size()));
  transaction.commit();
}

/// When two processes switch at once, SQLite fails one of them rather than let it wait.
void switch_to_write_ahead_log(SQLite::Database& database) {
  const auto deadline = std::chrono::steady_clock::now() + lock_timeout;
  while (database.tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY &&
         std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(Millis{10});
  }
  database.exec("PRAGMA journal_mode = WAL");
}

void merge_log_on_close(SQLite::Database& database, bool merge) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, merge ? 0 : 1, nullptr);
}

SQLite::Database open_database(const fs::path& file, Schema schema) {
  make_private_file(file);
  const bool has_log = fs::exists(file.string() + "-wal");
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                            static_cast<int>(lock_timeout.count()));
  // If the file is refused it must stay untouched, so closing must not merge an existing log into
  // it.
  merge_log_on_close(database, !has_log);
  if (sqlite3_db_readonly(database.getHandle(), "main") == 1) throw Failure("it is read-only");
  // Without `fullfsync`, macOS leaves a commit in the drive's cache.
  database.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16384");
  migrate(database, schema);
  switch_to_write_ahead_log(database);
  merge_log_on_close(database, true);
  return database;
}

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
  SqliteStore(const fs::path& file, Schema schema) : database_(open_database(file, schema)) {}

  std::vector<StoredRecord> read(std::span<const RoomId> ids) override {
    std::vector<StoredRecord> rooms;
    transact(SQLite::TransactionBehavior::DEFERRED, [&] {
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
    transact(for_writing, [&] {
      for (const StoredRecord& room : rooms)
        stored.push_back(
            StatementUse(write_, room.id, room.revision, ticks(now), room.state)->exec() == 1);
    });
    return stored;
  }

  int expire(std::chrono::sys_seconds cutoff, int limit) override {
    int count = 0;
    transact(for_writing, [&] { count = StatementUse(expire_, ticks(cutoff), limit)->exec(); });
    return count;
  }

  Membership heartbeat(NodeId node, Instant time) override {
    Membership membership;
    transact(for_writing, [&] {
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
    transact(for_writing,
             [&] { StatementUse(remove_node_, static_cast<std::int64_t>(node))->exec(); });
  }

 private:
  template <class Work>
  void transact(SQLite::TransactionBehavior behavior, Work work) {
    try {
      SQLite::Transaction transaction(database_, behavior);
      work();
      transaction.commit();
    } catch (const SQLite::Exception& error) {
      throw StoreFailure(error.what());
    }
  }

  SQLite::Database database_;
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

std::unique_ptr<Store> open_sqlite_store(const fs::path& file, Schema schema) {
  try {
    // An absolute path, so that SQLite sees no special meaning in a name such as `:memory:`.
    return std::make_unique<SqliteStore>(fs::absolute(file), schema);
  } catch (const SQLite::Exception& error) {
    throw Failure(error.getErrorCode() == SQLITE_CORRUPT ? "it is damaged" : error.what());
  } catch (const fs::filesystem_error& error) {
    throw Failure(error.code().message());
  }
}

}  // namespace ttt
