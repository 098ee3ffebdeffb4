#pragma once

// The real clock. The core never reads one, so the programs pass it in.

#include <chrono>

#include "engine/budget.hpp"

namespace ttt {

inline Millis steady_time() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

/// A search budget that runs out `time` after this call.
inline Budget budget_of(Millis time) { return Budget::of_time(time, steady_time); }

}  // namespace ttt
