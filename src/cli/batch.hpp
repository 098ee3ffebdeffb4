#pragma once

// Shared by `move`, `solve`, `hint` and `review`: reads positions and prints one answer for each.

#include <functional>
#include <string>
#include <vector>

#include "engine/budget.hpp"
#include "host/position_file.hpp"
#include "rules/position.hpp"

namespace ttt {

struct BatchOptions {
  /// One position, as the shell split it into arguments. If this is empty, `file` is read.
  std::vector<std::string> words{};
  /// `-` is standard input.
  std::string file = "-";
  /// The time limit for each position.
  Millis time{1'000};
  /// Whether the answers are JSON, so that errors must be too.
  bool json = false;
};

/// The position on a line, or why the command cannot answer about it.
using PositionReader = Result<Position, std::string> (*)(const TextLine&);
using AnswerFunction = std::function<std::string(const Position&, Budget&)>;

/// Prints one line for each position: the result of `answer`, or an error if `read` rejects it.
/// The cause of an error goes to standard error. Returns the exit status.
int answer_each(const BatchOptions& batch, const AnswerFunction& answer,
                PositionReader read = read_unfinished_position);

}  // namespace ttt
