#pragma once

// Backups of a SQLite file of rooms. Both functions throw Failure, and have then changed nothing.

#include <cstdint>
#include <filesystem>
#include <optional>

namespace ttt {

/// Copies `database` as it is at one moment, while servers go on writing, to the new file `backup`.
/// Returns the number of rooms.
std::int64_t back_up(const std::filesystem::path& database, const std::filesystem::path& backup);

struct Restored {
  std::int64_t rooms = 0;
  /// The new name of the database that was there, if there was one.
  std::optional<std::filesystem::path> old_file;
};

/// Puts a checked copy of `backup` in the place of `database`. No process may have either open.
Restored restore(const std::filesystem::path& backup, const std::filesystem::path& database);

}  // namespace ttt
