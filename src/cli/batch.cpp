#include "cli/batch.hpp"

#include <algorithm>
#include <array>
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

std::string joined(const std::vector<std::string>& words) {
  return fmt::to_string(fmt::join(words, " "));
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored);
}

/// Such as `games/first.sgf`. No position ends that way.
bool looks_like_file(const std::string& word) {
  const std::string extension = std::filesystem::path(word).extension().string();
  return std::ranges::count(std::array{".sgf", ".psq", ".txt", ".csv", ".tsv"}, extension) > 0;
}

bool names_files(const std::vector<std::string>& words) {
  // A file that happens to be called b2 does not hide the move.
  if (words.empty() || parse_position(joined(words))) return false;
  return std::ranges::all_of(
      words, [](const std::string& word) { return is_file(word) || looks_like_file(word); });
}

using RecordResult = Result<records::Record, std::string>;

RecordResult checked(RecordResult record, PositionCheck check) {
  if (!record) return record;
  if (std::optional<std::string> refusal = check(record->game)) return std::move(*refusal);
  return record;
}

}  // namespace

void for_each_record_in(const std::vector<std::string>& words,
                        const std::optional<BoardOption>& board, const RecordHandler& handle) {
  if (!names_files(words)) {
    for_each_record({joined(words)}, board, handle);
    return;
  }
  for (const std::string& path : words) for_each_record(read_record_file(path), board, handle);
}

int answer_each(const BatchOptions& batch, const AnswerFunction& answer) {
  const auto answer_record = [&](const records::Record& record) {
    Budget budget = budget_of(batch.time);
    return answer(record.game, budget);
  };
  return answer_each_record(batch, answer_record, refuse_finished);
}

int answer_each_record(const BatchOptions& batch,
                       const std::function<std::string(const records::Record&)>& answer,
                       PositionCheck check) {
  int status = 0;
  const auto respond = [&](const RecordResult& record, const std::string& place) {
    if (record) {
      print_line(stdout, "{}", answer(*record));
      return;
    }
    status = failure_status;
    print_line(stderr, "tictactoe: {}: {}", place, record.error());
    print_line(stdout, "{}", batch.json ? to_line({{"error", record.error()}}) : "error");
  };

  if (names_files(batch.words)) {
    for_each_record_in(batch.words, batch.board, [&](const auto& record, const std::string& place) {
      respond(checked(record, check), place);
    });
  } else if (!batch.words.empty()) {
    const auto note = [](const std::string& about) { print_line(stderr, "Note: this {}.", about); };
    respond(checked(read_position(joined(batch.words), batch.board, note), check), "line 1");
  } else {
    if (batch.file == "-" && ::isatty(STDIN_FILENO) != 0) {
      print_line(stderr, "Type one position a line, such as 3x3/3 b2 a1. Ctrl-D ends.");
    }
    PositionFile file(batch.file, batch.board);
    while (const std::optional<PositionLine> line = file.next()) {
      respond(file.read(*line, check), file.place_of(line->number));
    }
  }
  return status;
}

}  // namespace ttt
