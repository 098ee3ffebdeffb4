#include "store/sqlite_backup.hpp"

#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "store/file_moves.hpp"
#include "store/sqlite_database.hpp"
#include "store/sqlite_lock.hpp"
#include "store/sqlite_log.hpp"
#include "store/store.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Runs `work`, and starts the message of any failure with `context`.
template <class Work>
auto in_context(const std::string& context, Work work) {
  try {
    return with_plain_failures(work);
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}", context, failure.what()));
  }
}

SQLite::Database open_rooms(const fs::path& file) {
  if (fs::is_regular_file(file) && fs::is_empty(file)) throw Failure("it is empty");
  SQLite::Database database = open_sqlite_file(file);
  sqlite3_progress_handler(
      database.getHandle(), 100'000, [](void*) { return PartialFile::is_interrupted() ? 1 : 0; },
      nullptr);
  if (is_blank(database)) throw Failure("it is empty");
  missing_migrations(database, current_schema());
  return database;
}

/// Checks the whole structure, and returns the number of rooms.
std::int64_t count_checked_rooms(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok")
    throw Failure("it is damaged");
  database.exec("SELECT * FROM nodes, clock LIMIT 0");
  return database.execAndGet("SELECT count(*) FROM rooms").getInt64();
}

/// SQLite's own check does not notice damage inside a record's text.
std::int64_t checksum_of_records(SQLite::Database& database) {
  uLong checksum = 0;
  for (const RecordKind kind : {RecordKind::Room, RecordKind::Tournament}) {
    if (!database.tableExists(table_of(kind))) continue;
    const std::string query =
        fmt::format("SELECT id || revision || state FROM {} ORDER BY rowid", table_of(kind));
    for (SQLite::Statement row(database, query); row.executeStep();) {
      const SQLite::Column text = row.getColumn(0);
      const auto* bytes = static_cast<const Bytef*>(text.getBlob());
      checksum = ::crc32(checksum, bytes, text.getBytes());
    }
  }
  return static_cast<std::int64_t>(checksum);
}

void add_checksum(SQLite::Database& database) {
  database.exec(fmt::format(R"(
      BEGIN;
      DROP TABLE IF EXISTS backup_checksum;
      CREATE TABLE backup_checksum (checksum INTEGER, schema_version INTEGER);
      INSERT INTO backup_checksum SELECT {}, schema_version FROM pragma_schema_version;
      COMMIT)",
                            checksum_of_records(database)));
}

/// A copy made by other means has no checksum, and one that a server has used since has outlived
/// it.
void verify_and_drop_checksum(SQLite::Database& database) {
  if (!database.tableExists("backup_checksum")) return;
  const std::string mismatches = fmt::format(R"(
      SELECT count(*) FROM backup_checksum NATURAL JOIN pragma_schema_version, pragma_journal_mode
      WHERE journal_mode <> 'wal' AND checksum <> {})",
                                             checksum_of_records(database));
  if (database.execAndGet(mismatches).getInt() > 0)
    throw Failure("it is damaged: its rooms are not those that were backed up");
  database.exec("DROP TABLE backup_checksum");
}

void copy_privately(const fs::path& from, const fs::path& to) {
  fs::copy_file(from, to, fs::copy_options::overwrite_existing);
  fs::permissions(to, fs::perms::owner_read | fs::perms::owner_write);
}

/// Works on the copy, so that the backup is only read. Returns the number of rooms.
std::int64_t check_and_merge(const fs::path& copy) {
  SQLite::Database database = open_rooms(copy);
  const std::int64_t rooms = count_checked_rooms(database);
  verify_and_drop_checksum(database);
  database.exec("PRAGMA journal_mode = DELETE");
  return rooms;
}

/// So that root can restore the file of a server that runs as another user.
void copy_owner(const fs::path& from, const fs::path& to) {
  struct stat status{};
  if (::stat(from.c_str(), &status) == 0)
    std::ignore = ::chown(to.c_str(), status.st_uid, status.st_gid);
}

/// Renames the file together with its journals, which hold its latest moves after a crash.
std::optional<fs::path> set_aside(const fs::path& file) {
  const fs::path kept = unused_name(file, "before-restore");
  for (const char* ending : {"", "-wal", "-journal"}) {
    if (fs::exists(file.string() + ending))
      move_to_new_name(file.string() + ending, kept.string() + ending);
  }
  fs::remove(file.string() + "-shm");
  return fs::exists(kept) ? std::optional(kept) : std::nullopt;
}

}  // namespace

std::int64_t back_up(const fs::path& database, const fs::path& backup) {
  SQLite::Database source = in_context("cannot back up " + database.string(), [&] {
    expect_file(database);
    return open_rooms(fs::canonical(database));
  });
  return in_context(fmt::format("cannot back up {} to {}", database.string(), backup.string()),
                    [&] {
                      if (fs::exists(fs::symlink_status(backup)))
                        throw Failure("that name exists already, and a backup never overwrites");
                      const PartialFile partial(fs::absolute(backup));
                      // This reads one snapshot. SQLite's backup API would start again after each
                      // write by a server.
                      SQLite::Statement vacuum(source, "VACUUM INTO ?");
                      vacuum.bind(1, partial.path().string());
                      vacuum.exec();

                      const std::int64_t rooms = [&] {
                        SQLite::Database copy = open_rooms(partial.path());
                        add_checksum(copy);
                        return count_checked_rooms(copy);
                      }();
                      partial.sync();
                      partial.publish();
                      return rooms;
                    });
}

Restored restore(const fs::path& backup, const fs::path& database) {
  const std::string from_backup = "cannot restore from " + backup.string();
  const std::string to_database = "cannot restore to " + database.string();
  const fs::path source = in_context(from_backup, [&] {
    expect_file(backup);
    SqliteLock(backup).expect_no_holder();
    return fs::canonical(backup);
  });

  std::optional<SqliteLock> lock;
  std::optional<PartialFile> partial;
  const fs::path target = in_context(to_database, [&] {
    fs::path file = fs::weakly_canonical(fs::absolute(database));
    make_folder_for(file);
    if (fs::exists(file)) {
      expect_file(file);
      if (fs::equivalent(file, source)) throw Failure("it is the backup itself");
      lock.emplace(file).take();
    }
    partial.emplace(file);
    copy_privately(source, partial->path());
    if (has_log(source)) copy_privately(log_of(source), log_of(partial->path()));
    return file;
  });

  const std::int64_t rooms =
      in_context(from_backup, [&] { return check_and_merge(partial->path()); });
  return in_context(to_database, [&] {
    copy_owner(lock ? target : target.parent_path(), partial->path());
    partial->sync();
    // A server may have started, and made the file, while the copy was checked.
    if (!lock && fs::exists(target)) lock.emplace(target).take();
    Restored restored{rooms, set_aside(target)};
    partial->publish();
    return restored;
  });
}

}  // namespace ttt
