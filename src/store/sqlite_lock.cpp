#include "store/sqlite_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>

#include "host/system_failure.hpp"

namespace ttt {
namespace {

/// All the bytes that SQLite locks: https://sqlite.org/fileformat.html, section 1.4.
struct flock exclusive_lock() {
  struct flock lock{};
  lock.l_type = F_WRLCK;
  lock.l_whence = SEEK_SET;
  lock.l_start = 0x4000'0000;
  lock.l_len = 512;
  return lock;
}

}  // namespace

SqliteLock::SqliteLock(const std::filesystem::path& file)
    : file_(::open(file.c_str(), O_RDWR | O_CLOEXEC)) {
  if (!file_.is_open()) file_ = Descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file_.is_open()) throw Failure(system_cause(errno));
}

std::optional<pid_t> SqliteLock::other_holder() const {
  struct flock lock = exclusive_lock();
  if (::fcntl(file_.number(), F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) return std::nullopt;
  return lock.l_pid;
}

void SqliteLock::expect_no_holder() const {
  if (const std::optional<pid_t> holder = other_holder()) {
    throw Failure(fmt::format(
        "it is in use by a running server or another program (process {}): stop that first",
        *holder));
  }
}

void SqliteLock::take() const {
  struct flock lock = exclusive_lock();
  if (::fcntl(file_.number(), F_SETLK, &lock) == 0) return;
  const int error = errno;
  expect_no_holder();
  throw Failure(error == EBADF ? "it is read-only" : "it cannot be locked: " + system_cause(error));
}

}  // namespace ttt
