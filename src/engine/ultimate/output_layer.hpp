#pragma once

// The network's output layer, where an evaluation spends most of its time. Each version gives the
// same integer.

#include <algorithm>
#include <array>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "engine/ultimate/network.hpp"

namespace ttt::ultimate {

/// One number for each unit.
struct alignas(64) UnitRow : std::array<std::int16_t, unit_count> {};

/// The units are the sum of four rows, and their gates the sum of two.
struct OutputLayer {
  std::array<const UnitRow*, 4> units;
  std::array<const UnitRow*, 2> gates;
};

/// The sum of max(0, unit) * gate.
inline int output_of(const OutputLayer& layer) {
  const auto [a, b, c, d] = layer.units;
  const auto [g, h] = layer.gates;
#ifdef __wasm_simd128__
  v128_t sums = wasm_i32x4_splat(0);
  for (int i = 0; i < unit_count; i += 8) {
    const auto add = [i](const UnitRow* one, const UnitRow* other) {
      return wasm_i16x8_add(wasm_v128_load(&(*one)[i]), wasm_v128_load(&(*other)[i]));
    };
    const v128_t units = wasm_i16x8_max(wasm_i16x8_add(add(a, b), add(c, d)), wasm_i16x8_splat(0));
    sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(units, add(g, h)));
  }
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
#else
  int sum = 0;
  for (int i = 0; i < unit_count; ++i) {
    const auto unit = static_cast<std::int16_t>((*a)[i] + (*b)[i] + (*c)[i] + (*d)[i]);
    const auto gate = static_cast<std::int16_t>((*g)[i] + (*h)[i]);
    sum += std::max<std::int16_t>(unit, 0) * gate;
  }
  return sum;
#endif
}

#ifdef __x86_64__
[[gnu::target("avx2")]] inline __m256i add_with_avx2(const UnitRow* one, const UnitRow* other,
                                                     int i) {
  return _mm256_add_epi16(_mm256_load_si256(reinterpret_cast<const __m256i*>(&(*one)[i])),
                          _mm256_load_si256(reinterpret_cast<const __m256i*>(&(*other)[i])));
}

[[gnu::target("avx2")]] inline int output_with_avx2(const OutputLayer& layer) {
  const auto [a, b, c, d] = layer.units;
  const auto [g, h] = layer.gates;
  __m256i sums = _mm256_setzero_si256();
  for (int i = 0; i < unit_count; i += 16) {
    const __m256i inputs = _mm256_add_epi16(add_with_avx2(a, b, i), add_with_avx2(c, d, i));
    const __m256i units = _mm256_max_epi16(inputs, _mm256_setzero_si256());
    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(units, add_with_avx2(g, h, i)));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}
#endif

}  // namespace ttt::ultimate
