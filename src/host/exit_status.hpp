#pragma once

#include <cerrno>
#include <cstdio>
#include <exception>
#include <new>

#include "host/failure.hpp"
#include "host/system_failure.hpp"

namespace ttt {

inline constexpr int failure_status = 1;
inline constexpr int usage_status = 2;

/// Runs a program's main function, and turns any exception into a message and an exit status.
template <class Work>
int exit_status_of(const char* program, Work work) noexcept {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s: %s\n", program, system_cause(ENOMEM).c_str());
    return failure_status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", program, error.what());
    return dynamic_cast<const UsageError*>(&error) != nullptr ? usage_status : failure_status;
  }
}

}  // namespace ttt
