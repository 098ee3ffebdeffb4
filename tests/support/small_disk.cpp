// A library for LD_PRELOAD that imitates a small disk, without mounting one. A folder that has a
// link named `disk-size` holds only as many bytes as the link's target says. It covers the calls
// with which SQLite and the server grow a file.

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <string>

#include <dlfcn.h>
#include <sys/types.h>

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

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset) {
  if (has_room(descriptor, offset + static_cast<off64_t>(count)))
    return original<decltype(pwrite64)>("pwrite64")(descriptor, bytes, count, offset);
  errno = ENOSPC;
  return -1;
}

extern "C" int fallocate(int descriptor, int mode, off_t offset, off_t count) {
  if (has_room(descriptor, offset + count))
    return original<decltype(fallocate)>("fallocate")(descriptor, mode, offset, count);
  errno = ENOSPC;
  return -1;
}
