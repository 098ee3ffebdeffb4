#include "records/draft.hpp"

#include <algorithm>
#include <utility>

#include "records/line_content.hpp"
#include "rules/notation_parts.hpp"

namespace ttt::records {
namespace {

Move move_on(Shape shape, const Draft& draft, const DraftMove& written) {
  if (!draft.has_offsets || !written.move) return written.move;
  return Cell{written.move->column + shape.width() / 2, written.move->row + shape.height() / 2};
}

bool fits(const Draft& draft, Shape shape) {
  const auto holds_move = [&](const DraftMove& written) {
    const Move move = move_on(shape, draft, written);
    return move == pass || shape.contains(*move);
  };
  const auto holds_mark = [&](PlacedMark mark) { return shape.contains(mark.cell); };
  return std::ranges::all_of(draft.moves, holds_move) &&
         std::ranges::all_of(draft.set_up, holds_mark);
}

/// Six or more in a row, which does not win in renju or exact five.
bool ends_in_overline(const Position& game) {
  const auto is_overline = [](const Line& line) { return line.length > 5; };
  return game.shape().line_length() == 5 && std::ranges::any_of(game.winning_lines(), is_overline);
}

Result<Position, RecordError> start_of(const Draft& draft, const Position& board) {
  std::optional<Mark> mover = draft.mover;
  if (!draft.moves.empty() && draft.moves[0].mark) mover = draft.moves[0].mark;
  if (draft.set_up.empty()) return Position(board.rules(), mover.value_or(board.first()));

  auto start = position_with(board.rules(), draft.set_up, mover);
  if (start) return start;
  RecordError error = start.error();
  error.line = draft.line;
  return error;
}

/// Plays `move`, after a pass if it is not the turn of the side that makes it.
std::optional<MoveError> play_as(std::optional<Mark> mark, Move move, Position& game) {
  if (mark && mark != game.to_move()) {
    if (const auto error = game.check(pass)) return error;
    game.play(pass);
  }
  if (const auto error = game.check(move)) return error;
  game.play(move);
  return std::nullopt;
}

Result<Record, RecordError> record_on(const Position& board, const Draft& draft) {
  auto start = start_of(draft, board);
  if (!start) return start.error();
  Record record{.game = std::move(*start), .names = draft.names, .line = draft.line};
  Position& game = record.game;
  record.set_up_moves = game.moves().size();
  record.has_other_rules = draft.has_other_rules;

  auto comment = draft.comments.begin();
  for (std::size_t played = 0;; ++played) {
    if (game.moves().size() > max_record_moves) {
      return RecordError{RecordFault::TooManyMoves, draft.line};
    }
    for (; comment != draft.comments.end() && comment->moves == played; ++comment) {
      record.comments.push_back({game.moves().size(), comment->text});
    }
    if (played == draft.moves.size()) return record;
    if (game.winner() && (draft.has_other_rules || ends_in_overline(game))) {
      record.has_other_rules = true;
      record.dropped_moves = draft.moves.size() - played;
      return record;
    }
    const DraftMove& written = draft.moves[played];
    const Move move = move_on(game.shape(), draft, written);
    if (const auto error = play_as(written.mark, move, game)) {
      const std::string word = written.word.empty() ? to_string(move) : written.word;
      return RecordError::of(illegal_move(*error, game, word), written.line);
    }
  }
}

/// Tries the standard boards from the smallest up, and then the largest board of all.
Result<Record, RecordError> record_on_guessed_board(const Draft& draft) {
  for (const Shape shape : Shape::standard()) {
    // Only Gomocup writes offsets, and its boards are 15x15 and 20x20.
    if (!fits(draft, shape) || (draft.has_offsets && shape.width() < 15)) continue;
    auto record = record_on(Position(shape), draft);
    // A game that goes on after four in a row is one of five in a row, played in a corner.
    if (record || shape.line_length() != 4) return record;
  }
  return record_on(Position(*standard_shape(Shape::max_side, Shape::max_side)), draft);
}

}  // namespace

void Draft::add(DraftMove move) {
  if (moves.size() == max_record_moves) fail({RecordFault::TooManyMoves, move.line});
  if (!error) moves.push_back(std::move(move));
}

void Draft::fail(RecordError fault) {
  if (!error) error = std::move(fault);
}

void Draft::fail_at_move(std::string_view text, int at_line) {
  const int number = static_cast<int>(moves.size()) + 1;
  fail(RecordError::of({NotationError::Kind::NotAMove, Scanner(text).quote_word(), number},
                       at_line));
}

void Draft::fail_at_board(NotationError::Kind kind, std::string word) {
  fail(RecordError::of({kind, std::move(word)}, line));
}

void Draft::set_size(int width, int height, const std::optional<Position>& given,
                     std::optional<int> usual_line) {
  if (given && given->shape().width() == width && given->shape().height() == height) {
    board = given;
    return;
  }
  auto shape = standard_shape(width, height);
  if (!shape && usual_line) {
    shape = make_shape(width, height, std::min(*usual_line, std::max(width, height)));
  }
  if (shape) {
    board = Position(*shape);
  } else {
    fail_at_board(shape.error(), std::to_string(width) + 'x' + std::to_string(height));
  }
}

Result<Record, RecordError> record_of(const Draft& draft) {
  if (draft.error) return *draft.error;
  if (draft.board) return record_on(*draft.board, draft);
  auto record = record_on_guessed_board(draft);
  if (record) record->is_board_guessed = true;
  return record;
}

std::string clean_text(std::string_view text) {
  // A browser has put U+FFFD in place of the bytes that were not UTF-8.
  if (!is_utf8(text) || text.find("\ufffd") != std::string_view::npos) return "";
  std::string clean;
  for (const char byte : text) {
    if (byte == '\t') clean += ' ';
    if (byte == '\n' || (static_cast<unsigned char>(byte) >= ' ' && byte != '\x7f')) clean += byte;
  }
  clean.erase(clean.find_last_not_of(" \n") + 1);
  return clean.erase(0, clean.find_first_not_of(" \n"));
}

}  // namespace ttt::records
