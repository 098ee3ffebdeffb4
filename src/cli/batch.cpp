#include "cli/batch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/json.hpp"
#include "host/clock.hpp"
#include "host/exit_status.hpp"
#include "host/output.hpp"

namespace ttt {

int answer_each(const BatchOptions& batch, const AnswerFunction& answer, PositionReader read) {
  int status = 0;
  const auto answer_line = [&](const TextLine& line, const std::string& place) {
    const auto position = read(line);
    if (position) {
      Budget budget = budget_of(batch.time);
      print_line(stdout, "{}", answer(*position, budget));
      return;
    }
    status = failure_status;
    print_line(stderr, "tictactoe: {}: {}", place, position.error());
    print_line(stdout, "{}", batch.json ? to_line({{"error", position.error()}}) : "error");
  };

  if (!batch.words.empty()) {
    answer_line({1, fmt::to_string(fmt::join(batch.words, " "))}, "line 1");
    return status;
  }
  if (batch.file == "-" && ::isatty(STDIN_FILENO) != 0) {
    print_line(stderr, "Type one position a line, such as 3x3/3 b2 a1. Ctrl-D ends.");
  }
  PositionFile file(batch.file);
  while (const std::optional<TextLine> line = file.next()) answer_line(*line, file.place_of(*line));
  return status;
}

}  // namespace ttt
