#pragma once

// Ctrl-C in the arena, which must still end its programs and report the games that were played.

#include "host/failure.hpp"

namespace ttt {

class Interrupted : public Failure {
 public:
  Interrupted() : Failure("interrupted") {}
};

/// From now on SIGINT, SIGTERM and SIGHUP only make `throw_if_interrupted` throw.
void defer_interruptions();
void throw_if_interrupted();

}  // namespace ttt
