#include "cli/batch.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/json.hpp"
#include "host/clock.hpp"
#include "host/exit_status.hpp"
#include "host/output.hpp"
#include "host/position_file.hpp"

namespace ttt {
namespace {

Result<Position, std::string> read_arguments(const BatchOptions& batch, PositionCheck check) {
  const std::string text = fmt::to_string(fmt::join(batch.words, " "));
  auto position = read_position(text, batch.board);
  if (std::error_code ignored; !position && std::filesystem::is_regular_file(text, ignored)) {
    return std::string("this is the name of a file; put --file before it");
  }
  if (!position) return position;
  if (std::optional<std::string> refusal = check(*position)) return std::move(*refusal);
  return position;
}

}  // namespace

int answer_each(const BatchOptions& batch, const AnswerFunction& answer, PositionCheck check) {
  int status = 0;
  const auto respond = [&](const Result<Position, std::string>& position,
                           const std::string& place) {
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
    respond(read_arguments(batch, check), "line 1");
    return status;
  }
  if (batch.file == "-" && ::isatty(STDIN_FILENO) != 0) {
    print_line(stderr, "Type one position a line, such as 3x3/3 b2 a1. Ctrl-D ends.");
  }
  PositionFile file(batch.file, batch.board);
  while (const std::optional<PositionLine> line = file.next()) {
    respond(file.read(*line, check), file.place_of(line->number));
  }
  return status;
}

}  // namespace ttt
