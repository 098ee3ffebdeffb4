#pragma once

// What the system's refusals mean for whoever runs the program.

#include <functional>
#include <string>
#include <thread>

#include "host/failure.hpp"

namespace ttt {

/// The cause behind a value of `errno`, with the `ulimit` that applies, if one is set.
std::string system_cause(int error);

/// Throws Failure with the cause, which the system gives only as "temporarily unavailable".
std::thread start_thread(std::function<void()> work);

}  // namespace ttt
