#pragma once

#include <cstddef>

namespace ttt {

/// Asks the system, which alone knows all the limits and what already counts against them. No page
/// is touched.
bool can_allocate(std::size_t bytes);

/// How much of `wanted` the engine's tables may take under a limit such as `ulimit -v`. The core
/// has no exceptions and cannot recover from a failed allocation, so its tables are sized to fit.
std::size_t affordable_memory(std::size_t wanted);

}  // namespace ttt
