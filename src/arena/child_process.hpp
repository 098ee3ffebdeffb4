#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "arena/bot_command.hpp"
#include "host/descriptor.hpp"
#include "host/line_reader.hpp"
#include "rules/result.hpp"
#include "rules/time.hpp"

namespace ttt {

/// Runs another program and exchanges lines of text with it. No call waits past its deadline,
/// whatever the program does. The destructor kills it and any processes that it started.
class ChildProcess {
 public:
  enum class ReceiveError : std::uint8_t { TimedOut, Exited };

  /// Throws Failure if the program cannot be started.
  explicit ChildProcess(const BotCommand& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Never blocks. If the program has stopped reading, the text is lost and `receive_line` fails.
  void send(std::string_view text) const;

  /// `deadline` is a `steady_time`. After an error, every later call returns the same error.
  Result<std::string, ReceiveError> receive_line(Millis deadline);

 private:
  std::size_t receive_bytes(std::span<char> buffer);

  pid_t id_ = 0;
  Descriptor to_child_;
  Descriptor from_child_;
  LineReader lines_;
  Millis deadline_{};
  bool has_timed_out_ = false;
};

}  // namespace ttt
