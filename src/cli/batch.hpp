#pragma once

// What every command that answers a question about positions has in common.

#include <functional>
#include <string>
#include <vector>

#include "engine/budget.hpp"
#include "host/position_file.hpp"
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

/// The position on a line, or why the command cannot answer about it.
using PositionReader = Result<Position, std::string> (*)(const TextLine&);
using Answerer = std::function<std::string(const Position&, Budget&)>;

/// Prints one line for each position: `answer` of it, or an error if it is bad or refused, whose
/// cause goes to standard error. Gives the exit status.
int answer_each(const Batch& batch, const Answerer& answer,
                PositionReader read = read_unfinished_position);

}  // namespace ttt
