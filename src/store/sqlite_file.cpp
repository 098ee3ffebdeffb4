#include "store/sqlite_file.hpp"

#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include "store/file_moves.hpp"
#include "store/sqlite_database.hpp"
#include "store/sqlite_log.hpp"
#include "store/store.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr auto for_writing = SQLite::TransactionBehavior::IMMEDIATE;

void migrate(SQLite::Database& database, Schema schema) {
  SQLite::Transaction transaction(database, for_writing);
  const Schema steps = missing_migrations(database, schema);
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
    throw Failure("it is damaged");
  if (steps.empty()) return;
  for (const Migration& step : steps) database.exec(std::string(step.sqlite));
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                            sqlite_application_id, schema.size()));
  transaction.commit();
}

/// When two processes switch at once, SQLite fails one of them rather than let it wait.
void switch_to_write_ahead_log(SQLite::Database& database) {
  const auto deadline = std::chrono::steady_clock::now() + sqlite_lock_timeout;
  while (database.tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY &&
         std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(Millis{10});
  }
  database.exec("PRAGMA journal_mode = WAL");
}

}  // namespace

SqliteFile::SqliteFile(const fs::path& path, Schema schema)
    // An absolute path, so that SQLite sees no special meaning in a name such as `:memory:`.
    : path_(fs::absolute(path)),
      real_path_(prepare_file()),
      lock_(real_path_),
      file_identity_(identity_of(path_)),
      database_(open_sqlite_file(real_path_)) {
  if (sqlite3_db_readonly(database_.getHandle(), "main") == 1) throw Failure("it is read-only");
  // Without `fullfsync`, macOS leaves a commit in the drive's cache. The size limit shrinks a log
  // that has grown during a backup.
  database_.exec(
      "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16384;"
      "PRAGMA journal_size_limit = 8388608");
  migrate(database_, schema);
  switch_to_write_ahead_log(database_);

  // A new stamp in the file itself sets it apart from any copy made while the server was stopped.
  write([] {});
  database_.tryExec("PRAGMA wal_checkpoint(PASSIVE)");
  write([] {});
  log_identity_ = identity_of(log_of(real_path_));

  if (const std::optional<pid_t> other = lock_.other_holder()) {
    warnings_.push_back(fmt::format(
        "another program (process {}) has {} open. If it is a second server, a move can take 3 "
        "seconds to cross between the two: several servers need PostgreSQL",
        *other, path_.string()));
  }
}

void SqliteFile::read(const std::function<void()>& work) {
  with_plain_failures<StoreFailure>([&] {
    expect_in_place();
    SQLite::Transaction transaction(database_);
    expect_not_overwritten();
    work();
    transaction.commit();
  });
}

void SqliteFile::write(const std::function<void()>& work) {
  with_plain_failures<StoreFailure>([&] {
    expect_in_place();
    try {
      commit(work);
    } catch (const SQLite::Exception& error) {
      // A quota or a limit on file size is reported as a failed write, not as a full disk.
      if (error.getErrorCode() != SQLITE_FULL && errno != EDQUOT && errno != EFBIG) throw;
      empty_log(database_);
      commit(work);
    }
    expect_in_place();
  });
}

SqliteFile::Identity SqliteFile::identity_of(const fs::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

fs::path SqliteFile::prepare_file() {
  make_folder_for(path_);
  // SQLite would let everyone read a file that it made. Its -wal and -shm files get this one's
  // mode.
  const Descriptor made(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!made.is_open() && errno != EEXIST) throw Failure(system_cause(errno));
  expect_file(path_);

  // SQLite would delete the log of a file that is gone, and the latest moves with it.
  fs::path file = fs::canonical(path_);
  if (has_log(file) && fs::is_empty(file)) {
    const fs::path kept = unused_name(log_of(file), "orphan");
    move_to_new_name(log_of(file), kept);
    fs::remove(file.string() + "-shm");
    warnings_.push_back(
        fmt::format("{} was missing or empty, so there are no rooms. Its log is kept as {}",
                    path_.string(), kept.string()));
  }
  return file;
}

void SqliteFile::commit(const std::function<void()>& work) {
  SQLite::Transaction transaction(database_, for_writing);
  expect_not_overwritten();
  stamp_log(database_);
  work();
  reserve_room_for_checkpoint(database_, lock_.descriptor());
  transaction.commit();
}

/// SQLite goes on writing to files that no longer have their names.
void SqliteFile::expect_in_place() {
  const bool has_file = identity_of(path_) == file_identity_;
  const bool has_own_log = !log_identity_ || identity_of(log_of(real_path_)) == log_identity_;
  const bool was_in_place = std::exchange(is_in_place_, has_file && has_own_log);
  if (is_in_place_) return;
  // This makes the file whole, wherever it is now. Only once: the log may soon be another's.
  if (was_in_place) empty_log(database_);
  throw StoreFailure(
      fmt::format("{} has been deleted, renamed or replaced: put it back, or restart the server",
                  (has_file ? log_of(real_path_) : path_).string()));
}

void SqliteFile::expect_not_overwritten() {
  const bool is_own = log_belongs_to_file(database_);
  merge_log_on_close(database_, is_own);
  if (is_own) return;
  throw StoreFailure(fmt::format(
      "{} has been overwritten: stop the server, and use `tictactoe restore`", path_.string()));
}

}  // namespace ttt
