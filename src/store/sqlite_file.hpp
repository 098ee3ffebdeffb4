#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <SQLiteCpp/Database.h>
#include <sys/types.h>

#include "store/schema.hpp"
#include "store/sqlite_lock.hpp"

namespace ttt {

/// A server's connection to its SQLite file. A write that returns is one that the next start will
/// find, whatever has been done to the files meanwhile.
class SqliteFile {
 public:
  /// Makes the file if need be, and brings it up to `schema`.
  SqliteFile(const std::filesystem::path& path, Schema schema);

  SQLite::Database& database() { return database_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// These run `work` in a transaction, or throw StoreFailure. On a full disk `write` empties the
  /// log and runs `work` again.
  void read(const std::function<void()>& work);
  void write(const std::function<void()>& work);

 private:
  /// A device and an inode, or nothing if there is no such file.
  using Identity = std::optional<std::pair<dev_t, ino_t>>;
  static Identity identity_of(const std::filesystem::path& path);

  std::filesystem::path prepare_file();
  void commit(const std::function<void()>& work);
  void expect_in_place();
  void expect_not_overwritten();

  std::vector<std::string> warnings_;
  std::filesystem::path path_;
  /// With links resolved, because that is where SQLite keeps the log.
  std::filesystem::path real_path_;
  SqliteLock lock_;
  Identity file_identity_;
  Identity log_identity_;
  bool is_in_place_ = true;
  SQLite::Database database_;
};

}  // namespace ttt
