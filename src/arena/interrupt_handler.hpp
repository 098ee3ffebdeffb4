#pragma once

// Turns Ctrl-C into an exception, so that the arena can end its child processes and report the
// games played so far.

#include "host/failure.hpp"
#include "rules/time.hpp"

namespace ttt {

class Interrupted : public Failure {
 public:
  Interrupted() : Failure("interrupted") {}
};

/// While it lives, SIGINT, SIGTERM and SIGHUP set a flag that makes `throw_if_interrupted` throw.
class InterruptHandler {
 public:
  InterruptHandler();
  InterruptHandler(const InterruptHandler&) = delete;
  InterruptHandler& operator=(const InterruptHandler&) = delete;
  ~InterruptHandler();
};

void throw_if_interrupted();

/// A steady clock for a search's budget. At an interrupt it leaps past every deadline, so the
/// search ends at once.
Millis interruptible_time();
/// The longest budget that the leap ends.
inline constexpr Millis longest_interruptible_time = std::chrono::days(365);

}  // namespace ttt
