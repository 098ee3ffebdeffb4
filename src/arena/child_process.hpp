#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "host/descriptor.hpp"
#include "host/line_reader.hpp"
#include "rules/result.hpp"
#include "rules/time.hpp"

namespace ttt {

/// Another program, spoken to in lines. Whatever it does, no call waits past its deadline, and it
/// is killed with this object, along with any programs that it started.
class ChildProcess {
 public:
  enum class Silence : std::uint8_t { TimedOut, Exited };

  /// Throws Failure if the program cannot be started.
  explicit ChildProcess(const std::filesystem::path& program);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Never waits. A program that has stopped reading is found out by its silence.
  void send(std::string_view text) const;

  /// `deadline` is on `steady_time`. After one silence, every call gives the same.
  Result<std::string, Silence> receive_line(Millis deadline);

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
