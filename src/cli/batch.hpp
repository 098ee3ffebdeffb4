#pragma once

// Shared by `move`, `solve`, `hint` and `review`: reads positions and prints one answer for each.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/budget.hpp"
#include "host/position_text.hpp"
#include "rules/position.hpp"

namespace ttt {

struct BatchOptions {
  /// One position, as the shell split it into arguments. If this is empty, `file` is read.
  std::vector<std::string> words{};
  /// `-` is standard input.
  std::string file = "-";
  /// For the positions that name no board.
  std::optional<BoardOption> board{};
  /// The time limit for each position.
  Millis time{1'000};
  /// Whether the answers are JSON, so that errors must be too.
  bool json = false;
};

using AnswerFunction = std::function<std::string(const Position&, Budget&)>;

/// Prints one line for each position: the result of `answer`, or an error if `check` refuses it.
/// The cause of an error goes to standard error. Returns the exit status.
int answer_each(const BatchOptions& batch, const AnswerFunction& answer,
                PositionCheck check = refuse_finished);

}  // namespace ttt
