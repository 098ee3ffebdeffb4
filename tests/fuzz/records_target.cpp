#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "records/line_content.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"

namespace ttt::fuzz {
namespace {

using records::Record;
using records::RecordError;

Record only_record_in(const std::string& text, const records::ReadOptions& options = {}) {
  std::vector<Record> found;
  records::read_records(text, options, [&](const Result<Record, RecordError>& record) {
    require(static_cast<bool>(record), "what we write can be read");
    found.push_back(*record);
  });
  require(found.size() == 1, "what we write is one record");
  return found[0];
}

void check_record(const Record& record) {
  require(record.set_up_moves <= record.game.moves().size(), "a set-up is part of its game");
  require(only_record_in(to_string(record.game)).game == record.game, "the notation reads back");
  const std::string sgf = records::to_sgf(record);
  require(is_utf8(sgf), "names and comments are UTF-8");
  const Record again = only_record_in(sgf);
  require(again.game == record.game && again.names == record.names, "SGF reads back");
  if (const auto pos = records::to_pos(record.game)) {
    require(only_record_in(*pos, {record.game.start()}).game == record.game, "pos reads back");
  }
}

/// The reader chooses a parser by the text, so each target steers every input to its own.
void check_records(const std::string& text, const records::ReadOptions& options = {}) {
  const auto line_ends = std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
  bool has_answer = false;
  records::read_records(text, options, [&](const Result<Record, RecordError>& record) {
    has_answer = true;
    const int line = record ? record->line : record.error().line;
    require(line >= 1 && line <= line_ends + 1, "a record or an error is on a line of the text");
    if (record) {
      check_record(*record);
      return;
    }
    require(is_safe_to_print(describe(record.error())), "a record's error is safe to print");
  });
  require(has_answer, "every text gets a record or an error");
}

}  // namespace

void move_list(std::string_view input) { check_records(std::string(input)); }

void offsets(std::string_view input) {
  check_records("0,0," + std::string(input), {.guesses_board_of_offsets = true});
}

void picture(std::string_view input) {
  check_records("x" + std::string(input));
  check_records(std::string(input), {Position(*Shape::make(4, 3, 3))});
}

void psq(std::string_view input) { check_records("Piskvorky 1" + std::string(input)); }

void sgf(std::string_view input) { check_records("(;FF[4]" + std::string(input)); }

}  // namespace ttt::fuzz
