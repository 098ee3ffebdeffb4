// Each of these compiles to one instruction. The C library's are long loops, because it is built
// for browsers that have no such instructions.

#include <cstddef>

#ifndef __wasm_bulk_memory__
#error "without the bulk memory instructions, these would call themselves"
#endif

extern "C" {

void* memcpy(void* __restrict to, const void* __restrict from, std::size_t size) {
  return __builtin_memcpy(to, from, size);
}

void* memmove(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}

void* memset(void* to, int byte, std::size_t size) { return __builtin_memset(to, byte, size); }
}
