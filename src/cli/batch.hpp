#pragma once

// What every command that answers a question about positions has in common.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/budget.hpp"
#include "rules/position.hpp"

namespace ttt {

struct Batch {
  /// One position, in as many words as the shell made of it. If there are none, `file` is read.
  std::vector<std::string> words{};
  /// `-` is standard input.
  std::string file = "-";
  /// For each position.
  Millis time{1'000};
  /// Whether the answers are JSON, so that errors must be too.
  bool json = false;
};

/// Whether a command can answer about a game that is over.
enum class Finished : std::uint8_t { Refused, Accepted };

using Answerer = std::function<std::string(const Position&, Budget&)>;

/// Prints one line for each position: `answer` of it, or an error if it is bad or refused, whose
/// cause goes to standard error. Gives the exit status.
int answer_each(const Batch& batch, const Answerer& answer, Finished finished = Finished::Refused);

}  // namespace ttt
