#include "protocol/record_questions.hpp"

#include <algorithm>
#include <utility>

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"

namespace ttt {
namespace {

/// Roughly what a record adds to an answer.
std::size_t bytes_of(const records::Record& record) {
  std::size_t bytes =
      4 * record.game.moves().size() + record.names[0].size() + record.names[1].size();
  for (const records::Comment& comment : record.comments) bytes += comment.text.size();
  return bytes;
}

/// A record goes into the browser's history, and back to records.wasm to be saved, so its words are
/// kept well below the limit of a request. They are left out from the first that does not fit.
records::Record with_short_words(records::Record record) {
  constexpr std::size_t max_name_bytes = 200;
  for (std::string& name : record.names) {
    if (name.size() > max_name_bytes) name.clear();
  }
  std::size_t bytes = 0;
  std::erase_if(record.comments, [&](const records::Comment& comment) {
    bytes += comment.text.size() + 12;
    return bytes > max_comment_bytes;
  });
  return record;
}

RecordsAnswer answer_to(const ReadQuestion& question, std::string_view text) {
  records::ReadOptions options{.guesses_board_of_offsets = true};
  if (question.board) options.board = Position(*question.board);
  RecordsAnswer answer;
  std::size_t bytes = 0;
  records::read_records(text, options, [&](const auto& record) {
    if (!record) {
      if (answer.error_count++ == 0) answer.first_error = record.error();
    } else if (answer.records.size() < max_listed_records && bytes < max_listed_bytes) {
      bytes += bytes_of(answer.records.emplace_back(with_short_words(*record)));
    } else {
      ++answer.unlisted;
    }
  });
  return answer;
}

RecordsAnswer answer_to(const SetUpQuestion& question, std::string_view /*text*/) {
  auto position = records::position_with(question.board, question.marks, question.mover);
  if (!position) return {.first_error = position.error(), .error_count = 1};
  const std::size_t set_up_moves = position->moves().size();
  return {.records = {{std::move(*position), set_up_moves}}};
}

SgfAnswer answer_to(const SgfQuestion& question, std::string_view /*text*/) {
  return {records::to_sgf(question.record)};
}

}  // namespace

std::string answer_record_question(std::string_view request) {
  const std::string_view json = request.substr(0, request.find('\0'));
  const std::string_view text = request.substr(std::min(json.size() + 1, request.size()));
  JsonDocument document(json);
  const auto question = document.read<RecordQuestion>();
  if (!document.ok()) {
    return write_json(RequestError{RequestError::Code::BadRequest, document.error()});
  }
  return std::visit([&](const auto& asked) { return write_json(answer_to(asked, text)); },
                    question);
}

}  // namespace ttt
