#pragma once

// Turns Ctrl-C into an exception, so that the arena can end its child processes and report the
// games played so far.

#include "host/failure.hpp"

namespace ttt {

class Interrupted : public Failure {
 public:
  Interrupted() : Failure("interrupted") {}
};

/// After this call, SIGINT, SIGTERM and SIGHUP set a flag that makes `throw_if_interrupted` throw.
void install_interrupt_handler();
void throw_if_interrupted();

}  // namespace ttt
