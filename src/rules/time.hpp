#pragma once

#include <chrono>

namespace ttt {

using Millis = std::chrono::milliseconds;

/// A moment as a host reports it. The core never reads a clock itself.
using Instant = std::chrono::sys_time<Millis>;

}  // namespace ttt
