#include "store/file_moves.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <utility>

#include <fcntl.h>
#include <fmt/chrono.h>
#include <unistd.h>

#include "host/descriptor.hpp"
#include "host/signals.hpp"
#include "host/system_failure.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::array stop_signals{SIGHUP, SIGINT, SIGTERM};

bool sync_path(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.is_open() && ::fsync(file.number()) == 0;
}

}  // namespace

fs::path unused_name(const fs::path& file, std::string_view label) {
  const std::string stem =
      fmt::format("{}.{}-{:%Y%m%d-%H%M%S}", file.string(), label, fmt::gmtime(std::time(nullptr)));
  std::string name = stem;
  for (int count = 2; fs::exists(name) || fs::exists(name + "-wal"); ++count)
    name = fmt::format("{}-{}", stem, count);
  return name;
}

void move_to_new_name(const fs::path& from, const fs::path& to) {
  // `link` never overwrites. The FAT of a memory stick has no links, so there we look and rename.
  if (::link(from.c_str(), to.c_str()) == 0) {
    fs::remove(from);
  } else if (fs::exists(fs::symlink_status(to))) {
    throw Failure(fmt::format("{} exists already", to.string()));
  } else {
    fs::rename(from, to);
  }
  // Not every file system can sync a folder.
  sync_path(to.parent_path());
}

PartialFile::PartialFile(fs::path destination) : destination_(std::move(destination)) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : stop_signals) {
    // A blocked signal counts as pending even if it is to be ignored, as under `nohup`.
    if (!is_ignored(signal)) sigaddset(&signals, signal);
  }
  ::pthread_sigmask(SIG_BLOCK, &signals, &blocked_before_);

  std::string name = destination_.string() + ".partial-XXXXXX";
  if (const Descriptor made(::mkstemp(name.data())); !made.is_open()) {
    const int error = errno;
    ::pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
    throw Failure(fmt::format("no file can be made in {}: {}", destination_.parent_path().string(),
                              system_cause(error)));
  }
  path_ = name;
}

PartialFile::~PartialFile() {
  // It may hold the cause of an exception that is on its way.
  const int error = errno;
  for (const char* ending : {"", "-journal", "-wal", "-shm"})
    ::unlink((path_.string() + ending).c_str());
  ::pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
  errno = error;
}

bool PartialFile::is_interrupted() {
  sigset_t pending;
  ::sigpending(&pending);
  return std::ranges::any_of(stop_signals,
                             [&](int signal) { return sigismember(&pending, signal) == 1; });
}

void PartialFile::sync() const {
  if (!sync_path(path_)) throw Failure(system_cause(errno));
  if (is_interrupted()) throw Failure("interrupted");
}

}  // namespace ttt
