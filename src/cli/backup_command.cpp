#include "cli/backup_command.hpp"

#include <csignal>

#include "cli/default_database.hpp"
#include "host/output.hpp"
#include "store/sqlite_backup.hpp"
#include "store/store.hpp"

namespace ttt {
namespace {

/// The SQLite file that `options` name. `postgres_tool` does the same job for PostgreSQL.
std::string database_file(const BackupOptions& options, const char* postgres_tool) {
  if (options.file.empty() || options.file == "-" || options.file.find("://") != std::string::npos)
    throw UsageError("the backup must be the name of a file; the database goes after --db");
  if (options.database.empty()) return default_database();
  if (store_kind(options.database) == StoreKind::Postgres) {
    throw UsageError(
        fmt::format("this command is for SQLite files: for PostgreSQL, use {}", postgres_tool));
  }
  return options.database;
}

std::string count_of_rooms(std::int64_t count) {
  return fmt::format("{} room{}", count, count == 1 ? "" : "s");
}

/// A file that grows past `ulimit -f` must be removed and reported, as on a full disk.
void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace

int run_backup(const BackupOptions& options) {
  const std::string database = database_file(options, "pg_dump");
  survive_file_size_limit();
  const std::int64_t rooms = back_up(database, options.file);
  print_line(stdout, "Backed up {} from {} to {}", count_of_rooms(rooms), database, options.file);
  return 0;
}

int run_restore(const BackupOptions& options) {
  const std::string database = database_file(options, "pg_restore or psql on a file from pg_dump");
  survive_file_size_limit();
  const auto [rooms, old_file] = restore(options.file, database);
  print_line(stdout, "Restored {} from {} to {}", count_of_rooms(rooms), options.file, database);
  if (old_file) print_line(stdout, "The old database is kept as {}", old_file->string());
  return 0;
}

}  // namespace ttt
