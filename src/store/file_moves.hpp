#pragma once

// Putting files in place without ever overwriting one, or leaving half of one.

#include <csignal>
#include <filesystem>
#include <string_view>

namespace ttt {

/// A free name such as `rooms.db.LABEL-20260131-235959`, by UTC.
std::filesystem::path unused_name(const std::filesystem::path& file, std::string_view label);

/// Throws Failure if `to` exists. The new name is durable on return.
void move_to_new_name(const std::filesystem::path& from, const std::filesystem::path& to);

/// A private, empty file beside `destination`, which is removed with its SQLite journals unless it
/// is published. Ctrl-C, SIGTERM and SIGHUP take effect only after that.
class PartialFile {
 public:
  explicit PartialFile(std::filesystem::path destination);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile();

  const std::filesystem::path& path() const { return path_; }
  /// One of those signals has come, so the work should stop.
  static bool is_interrupted();

  /// Writes the contents through to the disk. Throws Failure if it cannot, or is interrupted.
  void sync() const;
  /// Gives it the destination's name. Call `sync` first.
  void publish() const { move_to_new_name(path_, destination_); }

 private:
  std::filesystem::path destination_;
  std::filesystem::path path_;
  sigset_t blocked_before_{};
};

}  // namespace ttt
