#pragma once

// The time and the chance that the core leaves to its host.

#include <chrono>
#include <cstdint>
#include <random>

#include "engine/budget.hpp"

namespace ttt {

inline Millis steady_time() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

/// The time counts from this call.
inline Budget budget_of(Millis time) { return Budget::of_time(time, steady_time); }

/// 32 bits, so that a seed that was printed is short to type and exact in any JSON reader.
inline std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace ttt
