#pragma once

// Opening and checking a SQLite file of rooms, for the server and for backups.

#include <cerrno>
#include <filesystem>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

#include "host/system_failure.hpp"
#include "rules/time.hpp"
#include "store/schema.hpp"

namespace ttt {

inline constexpr int sqlite_application_id = 0x54695461;  // "TiTa"
inline constexpr Millis sqlite_lock_timeout{3'000};

/// Makes the missing folders above `file`. Only its owner may enter the last of them.
void make_folder_for(const std::filesystem::path& file);
/// Throws Failure unless there is a regular file.
void expect_file(const std::filesystem::path& file);

/// Opens a file that exists, and refuses a log that is not its own. So that a file that is refused
/// later stays untouched too, closing does not merge a log that was there before.
SQLite::Database open_sqlite_file(const std::filesystem::path& file);

/// Nothing has ever been stored in it.
bool is_blank(SQLite::Database& database);
/// The migrations that it needs. Throws Failure if it is another program's, or newer than `schema`.
Schema missing_migrations(SQLite::Database& database, Schema schema);

/// SQLite's own messages, such as "disk I/O error", hide what the system said. That is in `errno`.
std::string sqlite_cause(const SQLite::Exception& error, int system_error);

/// Runs `work`, and turns what SQLite or the file system throws into an `Error` with the cause.
template <class Error = Failure, class Work>
auto with_plain_failures(Work work) {
  try {
    errno = 0;
    return work();
  } catch (const SQLite::Exception& error) {
    throw Error(sqlite_cause(error, errno));
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error(system_cause(error.code().value()));
  }
}

}  // namespace ttt
