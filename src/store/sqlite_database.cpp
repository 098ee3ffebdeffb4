#include "store/sqlite_database.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <sqlite3.h>

#include "store/sqlite_log.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

std::int64_t number(SQLite::Database& database, const char* query) {
  return database.execAndGet(query).getInt64();
}

}  // namespace

void make_folder_for(const fs::path& file) {
  std::error_code error;
  if (fs::create_directories(file.parent_path(), error))
    fs::permissions(file.parent_path(), fs::perms::owner_all, error);
  if (error) throw Failure("its folder cannot be made: " + system_cause(error.value()));
}

void expect_file(const fs::path& file) {
  if (!fs::exists(file)) throw Failure("there is no such file");
  if (!fs::is_regular_file(file)) throw Failure("it is not a file");
}

SQLite::Database open_sqlite_file(const fs::path& file) {
  expect_file(file);
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (fs::file_size(file) == 1) throw Failure("file is not a database");

  const bool had_log = has_log(file);
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                            static_cast<int>(sqlite_lock_timeout.count()));
  merge_log_on_close(database, !had_log);
  // Some systems turn this on, and it would make SQLite ignore the log's stamp.
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 0, nullptr);
  if (had_log) {
    const SQLite::Transaction snapshot(database);
    if (!log_belongs_to_file(database)) {
      throw Failure(
          "the -wal file beside it was left by a different database, as happens when a backup is "
          "copied over a server's file after a crash. To use this file as it is, move the -wal "
          "file away. `tictactoe restore` does both steps safely");
    }
  }
  return database;
}

bool is_blank(SQLite::Database& database) {
  return number(database, "PRAGMA application_id") == 0 &&
         number(database, "PRAGMA user_version") == 0 &&
         number(database, "SELECT count(*) FROM sqlite_master") == 0;
}

Schema missing_migrations(SQLite::Database& database, Schema schema) {
  if (!is_blank(database) && number(database, "PRAGMA application_id") != sqlite_application_id)
    throw Failure("it is another program's database");
  return migrations_after(number(database, "PRAGMA user_version"), schema);
}

std::string sqlite_cause(const SQLite::Exception& error, int system_error) {
  // Other values of `errno` are left by calls that SQLite expects to fail.
  constexpr std::array telling{ENOSPC, EDQUOT, EFBIG, EACCES, EROFS, EMFILE, ENFILE, ENOMEM, EIO};
  const bool is_telling = std::ranges::count(telling, system_error) > 0;
  switch (error.getErrorCode()) {
    case SQLITE_CORRUPT: return "it is damaged";
    case SQLITE_BUSY: return "another program keeps it locked";
    case SQLITE_NOMEM: return system_cause(ENOMEM);
    case SQLITE_FULL: return system_cause(is_telling ? system_error : ENOSPC);
    case SQLITE_READONLY:
      if (error.getExtendedErrorCode() == SQLITE_READONLY_DIRECTORY)
        return "its folder is read-only, and SQLite must make files beside it";
      return "it is read-only, or its -wal or -shm file is";
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN: return is_telling ? system_cause(system_error) : error.what();
    default: return error.what();
  }
}

}  // namespace ttt
