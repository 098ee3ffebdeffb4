#include "records/move_list.hpp"

#include "rules/notation_parts.hpp"

namespace ttt::records {
namespace {

/// Skips what people and programs put between moves, and remarks in braces.
void skip_fillers(Scanner& text) {
  for (text.skip_separators();; text.skip_separators()) {
    if (text.rest().starts_with('{')) {
      const std::size_t end = text.rest().find('}');
      if (end == std::string_view::npos) return;
      text = Scanner(text.rest().substr(end + 1));
    } else if (!text.take_any({"_", "-", "+", "|", ".", "!", "?", "\"", "–", "→"})) {
      return;
    }
  }
}

bool take_result(Scanner& text) {
  Scanner ahead = text;
  const bool is_result = ahead.take_any({"1-0", "0-1", "1–0", "0–1", "1:0", "0:1", "1/2-1/2", "½-½",
                                         "½–½", "0.5-0.5", "*"}) &&
                         !ahead.take_number();
  if (is_result) text = ahead;
  return is_result;
}

bool is_single_move(Scanner text) {
  if (!take_move(text)) return false;
  skip_fillers(text);
  return text.at_end();
}

}  // namespace

void MoveList::read(NumberedLine line) {
  ++line_count_;
  Scanner text(line.text);
  for (skip_fillers(text); !text.at_end() && !draft_.error; skip_fillers(text)) {
    read_word(text, line.number);
  }
}

bool MoveList::is_continued_by(std::string_view line, bool is_adjacent) const {
  if (has_result_) return false;
  Scanner text(line);
  skip_fillers(text);
  if (Scanner ahead = text; take_result(ahead)) return true;
  if (Scanner ahead = text; const auto number = ahead.take_number()) {
    return *number > 1 || ahead.take_any({"..", "…"});
  }
  if (!is_adjacent) return false;
  return is_numbered_ || (std::ssize(draft_.moves) == line_count_ && is_single_move(text));
}

void MoveList::read_word(Scanner& text, int line) {
  const Scanner word = text;
  if (has_result_) {
    draft_.fail_at_move(word.rest(), line);
    return;
  }
  if (take_result(text)) {
    has_result_ = true;
  } else if (const std::optional<int> number = text.take_number()) {
    const bool is_reply = text.take_any({"..", "…"});
    if (!is_reply && !text.take_any({".", ")", ":"}) && !text.at_word_end()) {
      draft_.fail_at_move(word.rest(), line);
    } else if (!accept_number(*number, is_reply)) {
      draft_.fail({RecordFault::WrongMoveNumber, line, std::to_string(*number)});
    }
  } else if (const std::optional<Move> move = take_move(text)) {
    draft_.add({*move, line});
  } else {
    draft_.fail_at_move(word.rest(), line);
  }
}

bool MoveList::accept_number(int number, bool is_reply) {
  const auto before = std::ssize(draft_.moves);
  is_numbered_ = true;
  may_count_moves_ = may_count_moves_ && !is_reply && before == number - 1;
  may_count_pairs_ = may_count_pairs_ && before == 2 * (number - 1) + (is_reply ? 1 : 0);
  return may_count_moves_ || may_count_pairs_;
}

}  // namespace ttt::records
