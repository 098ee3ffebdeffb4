#pragma once

// The exceptions that end a program. Their messages are shown to the user, and name the cause.

#include <stdexcept>

namespace ttt {

/// The work could not be done. The exit status is 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command line is invalid. The exit status is 2.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

}  // namespace ttt
