#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>

namespace ttt {

/// The SplitMix64 generator. It does not use the standard distributions, because they differ
/// between libraries and a seed must give the same game natively and in WebAssembly.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// A number from 0 to `bound - 1`. The remainder's bias is below one part in 2^32.
  constexpr int below(int bound) {
    assert(bound > 0);
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  constexpr bool coin() { return below(2) == 0; }

  /// True this many times in a hundred.
  constexpr bool happens(int percent) { return below(100) < percent; }

  /// One of `choices`, which must not be empty.
  template <class Choices>
  constexpr auto pick(const Choices& choices) {
    return choices[below(static_cast<int>(std::size(choices)))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace ttt
