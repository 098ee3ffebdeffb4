#include "host/memory_limit.hpp"

#include <sys/mman.h>

namespace ttt {

bool can_allocate(std::size_t bytes) {
  void* const block =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return block != MAP_FAILED && ::munmap(block, bytes) == 0;
}

std::size_t affordable_memory(std::size_t wanted) {
  constexpr std::size_t megabyte = std::size_t{1} << 20U;
  std::size_t bytes = wanted;
  // A growing table briefly holds its old memory too, and the search needs some for itself.
  while (bytes > megabyte && !can_allocate(bytes / 2 * 3 + 4 * megabyte)) bytes = bytes / 8 * 7;
  return bytes;
}

}  // namespace ttt
