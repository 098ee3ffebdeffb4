#pragma once

// Shared by the commands that read positions and print one answer for each.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/budget.hpp"
#include "host/position_text.hpp"
#include "host/record_file.hpp"
#include "rules/position.hpp"

namespace ttt {

struct BatchOptions {
  /// One position, as the shell split it into arguments, or the paths of files of whole records. If
  /// this is empty, `file` is read, one position a line.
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

/// Reads the arguments as whole records: the files that they name, or else their own text.
void for_each_record_in(const std::vector<std::string>& words,
                        const std::optional<BoardOption>& board, const RecordHandler& handle);

using AnswerFunction = std::function<std::string(const Position&, Budget&)>;

/// Prints one line for each position: the result of `answer`, or an error if it is finished.
/// The cause of an error goes to standard error. Returns the exit status.
int answer_each(const BatchOptions& batch, const AnswerFunction& answer);

/// The same for a command that looks at a game's past, and has a `check` of its own.
int answer_each_record(const BatchOptions& batch,
                       const std::function<std::string(const records::Record&)>& answer,
                       PositionCheck check);

}  // namespace ttt
