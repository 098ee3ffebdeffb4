// The heap of match.wasm, where the C library's would be a sixth of the download. A request uses
// little memory and frees it all, so blocks are powers of two that are reused but never merged.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

/// Comes before the memory that is handed out.
struct alignas(std::max_align_t) Block {
  int size_bits;
  Block* next_free;
};

constexpr std::size_t page_bytes = 65'536;
constexpr int max_size_bits = 24;

std::array<Block*, max_size_bits + 1> free_blocks{};
std::size_t heap_end = 0;

Block* add_block(int size_bits) {
  const std::size_t memory_end = __builtin_wasm_memory_size(0) * page_bytes;
  if (heap_end == 0) heap_end = memory_end;
  const std::size_t address = heap_end;
  heap_end += std::size_t{1} << size_bits;
  if (heap_end > memory_end) {
    const std::size_t pages = (heap_end - memory_end) / page_bytes + 1;
    if (__builtin_wasm_memory_grow(0, pages) == SIZE_MAX) std::abort();
  }
  return new (std::bit_cast<void*>(address)) Block{size_bits, nullptr};
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved.
void* operator new(std::size_t size) {
  if (size > (std::size_t{1} << max_size_bits) - sizeof(Block)) std::abort();
  const int size_bits = std::bit_width(size + sizeof(Block) - 1);
  Block* block = free_blocks[size_bits] != nullptr ? free_blocks[size_bits] : add_block(size_bits);
  free_blocks[size_bits] = block->next_free;
  return block + 1;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  Block* block = static_cast<Block*>(memory) - 1;
  block->next_free = free_blocks[block->size_bits];
  free_blocks[block->size_bits] = block;
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
