// Each of these compiles to one instruction. The C library's are long loops, because it is built
// for browsers that have no such instructions.

#include <cstddef>

#ifndef __wasm_bulk_memory__
#error "without the bulk memory instructions, these would call themselves"
#endif

extern "C" {

void* memcpy(void* __restrict dst, const void* __restrict src, std::size_t n) {
  return __builtin_memcpy(dst, src, n);
}

void* memmove(void* dst, const void* src, std::size_t n) { return __builtin_memmove(dst, src, n); }

void* memset(void* dst, int c, std::size_t n) { return __builtin_memset(dst, c, n); }
}
