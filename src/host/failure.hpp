#pragma once

// What stops a program. The message is for the person who ran it, and names the cause.

#include <stdexcept>

namespace ttt {

/// The work could not be done. The exit status is 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command line asks for something impossible. The exit status is 2.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

}  // namespace ttt
