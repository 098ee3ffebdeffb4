#pragma once

#include <filesystem>
#include <optional>

#include <sys/types.h>

#include "host/descriptor.hpp"

namespace ttt {

/// SQLite's lock on a database file, which every server holds, shared, for as long as it runs. This
/// works on a file that is too damaged for SQLite to open, too. Destroying it releases all of this
/// process's locks on the file, so it must outlive the process's connections.
class SqliteLock {
 public:
  /// Throws Failure if the file cannot be opened. Only a file that is writable can be taken.
  explicit SqliteLock(const std::filesystem::path& file);

  int descriptor() const { return file_.number(); }

  /// Another process that has the database open. Its id is 0 if it is in another container.
  std::optional<pid_t> other_holder() const;
  /// Throws Failure if there is another holder.
  void expect_no_holder() const;
  /// Keeps every other process out, or throws Failure.
  void take() const;

 private:
  Descriptor file_;
};

}  // namespace ttt
