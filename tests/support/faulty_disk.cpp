// A library for LD_PRELOAD that imitates a small disk without mounting one, and a crash in the
// middle of writing. It covers the calls with which SQLite and the server write or grow a file.
//
// - A folder that has a link named `disk-size` holds only as many bytes as the link's target says.
// - With CRASH_AT_WRITE=N, the program is killed in place of its Nth write.

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>

#include <dlfcn.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;

bool has_room(int descriptor, off64_t end) {
  std::error_code error;
  const fs::path file = fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor), error);
  const fs::path size = fs::read_symlink(file.parent_path() / "disk-size", error);
  if (error) return true;
  const auto size_of = [&](const fs::path& path) {
    const auto bytes = static_cast<off64_t>(fs::file_size(path, error));
    return std::max<off64_t>(bytes, 0);
  };
  const off64_t growth = end - size_of(file);
  off64_t used = 0;
  for (const fs::path& each : fs::directory_iterator(file.parent_path())) used += size_of(each);
  return growth <= 0 || used + growth <= std::stoll(size);
}

void crash_if_due() {
  static std::atomic<int> writes = 0;
  const char* const due = std::getenv("CRASH_AT_WRITE");
  if (due != nullptr && ++writes == std::stoi(due)) std::raise(SIGKILL);
}

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" ssize_t pwrite64(int fd, const void* buf, size_t n, off64_t offset) {
  crash_if_due();
  if (has_room(fd, offset + static_cast<off64_t>(n)))
    return original<decltype(pwrite64)>("pwrite64")(fd, buf, n, offset);
  errno = ENOSPC;
  return -1;
}

// conda-forge's SQLite seeks and then writes.
extern "C" ssize_t write(int fd, const void* buf, size_t n) {
  struct stat status{};
  if (::fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
    return original<decltype(write)>("write")(fd, buf, n);
  crash_if_due();
  if (has_room(fd, ::lseek64(fd, 0, SEEK_CUR) + static_cast<off64_t>(n)))
    return original<decltype(write)>("write")(fd, buf, n);
  errno = ENOSPC;
  return -1;
}

extern "C" int fallocate(int descriptor, int mode, off_t offset, off_t count) {
  if (has_room(descriptor, offset + count))
    return original<decltype(fallocate)>("fallocate")(descriptor, mode, offset, count);
  errno = ENOSPC;
  return -1;
}
