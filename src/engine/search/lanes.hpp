#pragma once

// Eight 16-bit numbers that are worked on at once. Each version gives the same results. Include it
// only in network.cpp, which engine-simd.wasm compiles for itself.

#include <bit>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace ttt::search {

inline constexpr int lane_count = 8;
/// Unsigned, so that a sum may wrap round.
using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
using SignedLanes [[gnu::vector_size(16)]] = std::int16_t;
/// Four sums of 32 bits.
using Sums [[gnu::vector_size(16)]] = std::int32_t;

inline Lanes load_lanes(const std::int16_t* first) {
  Lanes lanes;
  __builtin_memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline Lanes max_of(Lanes one, Lanes other) {
  return std::bit_cast<SignedLanes>(one) > std::bit_cast<SignedLanes>(other) ? one : other;
}

/// Multiplies lane by lane, and adds each two neighbours.
inline Sums products_of(Lanes one, Lanes other) {
#ifdef __x86_64__
  return std::bit_cast<Sums>(
      _mm_madd_epi16(std::bit_cast<__m128i>(one), std::bit_cast<__m128i>(other)));
#elif defined(__wasm_simd128__)
  return wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(one), std::bit_cast<v128_t>(other));
#else
  const auto a = std::bit_cast<SignedLanes>(one);
  const auto b = std::bit_cast<SignedLanes>(other);
  return Sums{a[0] * b[0] + a[1] * b[1], a[2] * b[2] + a[3] * b[3], a[4] * b[4] + a[5] * b[5],
              a[6] * b[6] + a[7] * b[7]};
#endif
}

inline int total_of(Sums sums) { return (sums[0] + sums[2]) + (sums[1] + sums[3]); }

}  // namespace ttt::search
