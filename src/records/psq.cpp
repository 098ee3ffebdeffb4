#include "records/psq.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "records/line_content.hpp"
#include "rules/scanner.hpp"

namespace ttt::records {
namespace {

bool take_psq_name(Scanner& text) {
  text.skip_blanks();
  return text.take("piskvorky");
}

/// The numbers of a line that has nothing else, if they are at most four.
std::vector<int> numbers_in(std::string_view line) {
  std::vector<int> numbers;
  Scanner text(line);
  for (text.skip_separators(); !text.at_end(); text.skip_separators()) {
    const int sign = text.take("-") ? -1 : 1;
    const std::optional<int> number = text.take_number();
    if (!number || numbers.size() == 4) return {};
    numbers.push_back(sign * *number);
  }
  return numbers;
}

/// Gomocup's judge ends a game with a line such as `2,Renju`.
bool names_other_rules(std::string_view line) {
  Scanner text(line);
  return text.take_number() && text.take(",") && text.take_any({"standard", "renju", "caro"});
}

void read_size(Scanner text, const std::optional<Position>& board, Draft& draft) {
  take_psq_name(text);
  text.skip_blanks();
  const std::string word = text.quote_word();
  const std::optional<int> width = text.take_number();
  const std::optional<int> height = text.take("x") ? text.take_number() : std::nullopt;
  if (!width || !height) {
    draft.fail_at_board(NotationError::Kind::NotABoard, word);
    return;
  }
  draft.set_size(*width, *height, board, 5);
}

class PsqBody {
 public:
  explicit PsqBody(Draft& draft) : draft_(draft) {}

  void read(NumberedLine line) {
    const std::vector<int> numbers = numbers_in(line.text);
    if (numbers.size() >= (has_end_mark_ ? 3U : 2U)) {
      read_move(line, numbers);
      return;
    }
    // A move that was cut short must not pass for the end of the moves.
    if (!after_moves_ && numbers.size() == 1 && numbers[0] > 1) fail_at(line);
    if (!after_moves_) after_moves_ = line;
    if (!numbers.empty()) has_end_mark_ = true;
    if (names_other_rules(line.text)) draft_.has_other_rules = true;
    if (!has_end_mark_ && name_count_ < 2) draft_.names[name_count_++] = clean_text(line.text);
  }

 private:
  void read_move(NumberedLine line, const std::vector<int>& numbers) {
    if (after_moves_) {
      fail_at(*after_moves_);
      return;
    }
    if (numbers.size() < numbers_per_move_) {
      fail_at(line);
      return;
    }
    numbers_per_move_ = std::min<std::size_t>(numbers.size(), 3);
    const std::string word = std::to_string(numbers[0]) + ',' + std::to_string(numbers[1]);
    draft_.add({Cell{numbers[0] - 1, numbers[1] - 1}, line.number, word});
  }

  void fail_at(NumberedLine line) {
    Scanner text(line.text);
    text.skip_separators();
    draft_.fail({RecordFault::BadPsqLine, line.number, text.quote_word()});
  }

  Draft& draft_;
  std::size_t numbers_per_move_ = 0;
  /// The first line that is not a move.
  std::optional<NumberedLine> after_moves_;
  int name_count_ = 0;
  /// A lone number has ended the names.
  bool has_end_mark_ = false;
};

}  // namespace

bool is_psq_heading(std::string_view line) {
  Scanner text(line);
  if (!take_psq_name(text)) return false;
  text.skip_blanks();
  return text.take_number().has_value();
}

Draft take_psq(NumberedLine heading, Lines& lines, const std::optional<Position>& board) {
  Draft draft{.line = heading.number};
  read_size(Scanner(heading.text), board, draft);
  PsqBody body(draft);
  for (Lines ahead = lines; const std::optional<NumberedLine> line = ahead.next(); lines = ahead) {
    if (is_psq_heading(line->text)) break;
    if (!is_blank(line->text)) body.read(*line);
  }
  return draft;
}

}  // namespace ttt::records
