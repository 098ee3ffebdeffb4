#include "store/sqlite_log.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include "host/seed.hpp"

namespace ttt {
namespace {

/// The file as SQLite has it open. Closing a descriptor of our own would release SQLite's locks.
sqlite3_file& main_file(SQLite::Database& database) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  return *file;
}

/// The header of the file itself, without its log: https://sqlite.org/fileformat.html, section 1.3.
struct FileHeader {
  bool uses_log;
  std::uint32_t stamp;
};

FileHeader header_of(SQLite::Database& database) {
  sqlite3_file& file = main_file(database);
  std::array<std::uint8_t, 44> bytes{};
  const int result = file.pMethods->xRead(&file, bytes.data(), bytes.size(), 0);
  if (result != SQLITE_OK && result != SQLITE_IOERR_SHORT_READ)
    throw SQLite::Exception(sqlite3_errstr(result), SQLITE_IOERR);
  std::uint32_t stamp = 0;
  for (std::size_t i = 40; i < bytes.size(); ++i) stamp = stamp << 8 | bytes[i];
  return {.uses_log = bytes[18] == 2, .stamp = stamp};
}

std::uint32_t latest_stamp(SQLite::Database& database) {
  return database.execAndGet("PRAGMA schema_version").getUInt();
}

std::uint32_t high_half(std::uint32_t stamp) { return stamp >> 16; }
std::uint32_t low_half(std::uint32_t stamp) { return stamp & 0xffff; }

}  // namespace

std::filesystem::path log_of(const std::filesystem::path& file) { return file.string() + "-wal"; }

bool has_log(const std::filesystem::path& file) {
  std::error_code error;
  return std::filesystem::file_size(log_of(file), error) > 0 && !error;
}

bool log_belongs_to_file(SQLite::Database& database) {
  const std::uint32_t in_log = latest_stamp(database);
  const auto [uses_log, in_file] = header_of(database);
  // A change of schema by another program adds to the cookie. The shell's `.backup` sets it to 1.
  const bool has_newer_schema =
      high_half(in_log) == high_half(in_file) && in_log > in_file && in_file > 1;
  return uses_log &&
         (in_log == in_file || high_half(in_log) == low_half(in_file) || has_newer_schema);
}

void stamp_log(SQLite::Database& database) {
  const std::uint32_t in_file = header_of(database).stamp;
  if (latest_stamp(database) != in_file) return;
  // The stamp that the new one refers to must outlast a power cut.
  sqlite3_file& file = main_file(database);
  if (const int result = file.pMethods->xSync(&file, SQLITE_SYNC_FULL); result != SQLITE_OK)
    throw SQLite::Exception(sqlite3_errstr(result), SQLITE_IOERR);
  // Clear of the small numbers that unstamped files have, and with room to count on.
  const auto random = static_cast<std::uint32_t>(1'000 + fresh_seed() % 60'000);
  database.exec(fmt::format("PRAGMA schema_version = {}",
                            static_cast<std::int32_t>(low_half(in_file) << 16 | random)));
}

void merge_log_on_close(SQLite::Database& database, bool merge) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, merge ? 0 : 1, nullptr);
}

void empty_log(SQLite::Database& database) { database.tryExec("PRAGMA wal_checkpoint(TRUNCATE)"); }

void reserve_room_for_checkpoint([[maybe_unused]] SQLite::Database& database,
                                 [[maybe_unused]] int descriptor) {
#ifdef __linux__
  // SQLite's own size hint may write zeros, over the pages of another process's checkpoint.
  const std::int64_t needed = database.execAndGet("PRAGMA page_count").getInt64() *
                              database.execAndGet("PRAGMA page_size").getInt64();
  const off_t size = ::lseek(descriptor, 0, SEEK_END);
  if (needed <= size || ::fallocate(descriptor, 0, size, needed - size) == 0) return;
  if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
    throw SQLite::Exception(sqlite3_errstr(SQLITE_FULL), SQLITE_FULL);
#endif
}

}  // namespace ttt
