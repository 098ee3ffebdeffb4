#include "host/system_failure.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <sys/resource.h>

#include "host/memory_limit.hpp"

namespace ttt {
namespace {

/// Such as " (`ulimit -v` is 60000)", or nothing if there is no limit.
std::string ulimit_note(int resource, char flag, rlim_t unit) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return {};
  return fmt::format(" (`ulimit -{}` is {})", flag, limit.rlim_cur / unit);
}

bool has_memory_for_a_stack() {
  pthread_attr_t defaults;
  std::size_t size = 0;
  ::pthread_attr_init(&defaults);
  ::pthread_attr_getstacksize(&defaults, &size);
  ::pthread_attr_destroy(&defaults);
  return can_allocate(size + 65'536);  // Its guard page, and more.
}

}  // namespace

std::string system_cause(int error) {
  switch (error) {
    case ENOSPC: return "the disk is full";
    case EDQUOT: return "the disk quota is used up";
    case EFBIG: return "a file is too large for its disk" + ulimit_note(RLIMIT_FSIZE, 'f', 1'024);
    case EMFILE: return "too many files are open" + ulimit_note(RLIMIT_NOFILE, 'n', 1);
    case ENOMEM:
      return "there is not enough memory" + ulimit_note(RLIMIT_AS, 'v', 1'024) +
             ulimit_note(RLIMIT_DATA, 'd', 1'024);
    default: return std::generic_category().message(error);
  }
}

std::thread start_thread(std::function<void()> work) {
  try {
    return std::thread(std::move(work));
  } catch (const std::system_error&) {
    throw Failure("cannot start a thread: " +
                  (has_memory_for_a_stack()
                       ? "too many processes are running" + ulimit_note(RLIMIT_NPROC, 'u', 1)
                       : system_cause(ENOMEM)));
  }
}

}  // namespace ttt
