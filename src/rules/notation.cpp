#include "rules/notation.hpp"

#include "rules/decimal.hpp"
#include "rules/notation_parts.hpp"

namespace ttt {
namespace {

using Kind = NotationError::Kind;

/// Skips separators and move numbers: `1.`, `1...` and `1)`.
void skip_to_move(Scanner& text) {
  for (;;) {
    text.skip_separators();
    Scanner ahead = text;
    if (!ahead.take_number() || !(ahead.take("...") || ahead.take(".") || ahead.take(")"))) return;
    text = ahead;
  }
}

std::string range(int low, int high) { return decimal(low) + " to " + decimal(high); }

std::string cause_of(Kind kind, SmallBoardIndex small_board) {
  switch (kind) {
    case Kind::TooLong:
      return "a position may take at most " + decimal(max_notation_bytes) + " bytes";
    case Kind::NotABoard: return "a board is written like 6x6/4, or 6x6/4/o if O moved first";
    case Kind::SideOutOfRange:
      return "each side must be from " + range(Shape::min_side, Shape::max_side) + " cells";
    case Kind::LineOutOfRange:
      return "the line must be from " + range(Shape::min_line_length, Shape::max_line_length) +
             " in a row";
    case Kind::LineDoesNotFit: return "the line is longer than both sides";
    case Kind::LineMissing: return "say how many in a row win, as the 4 does in 5x5/4";
    case Kind::NotAMove: return "a move is a cell such as b2, or pass";
    case Kind::OffBoard: return "that cell is off the board";
    case Kind::CellTaken: return "that cell is taken";
    case Kind::NoPass: return "this game has no pass";
    case Kind::WrongBoard:
      return "play in the " + std::string(small_board_name(small_board)) + " board";
    case Kind::ClosedBoard: return "that small board is closed: play in an open one";
    case Kind::GameOver: break;
  }
  return "the game was already over";
}

/// All of `text`, as `take` reads it.
template <class Value>
Result<Value, NotationError> parse_whole(std::string_view text,
                                         Result<Value, Kind> (*take)(Scanner&)) {
  Scanner rest(text);
  rest.skip_blanks();
  const std::string word = rest.quote_word();
  const auto value = take(rest);
  if (!value) return NotationError{value.error(), word};
  rest.skip_blanks();
  if (!rest.at_end()) return NotationError{Kind::NotABoard, word};
  return *value;
}

}  // namespace

std::string describe(MoveError error, const Position& position) {
  return describe(illegal_move(error, position, ""));
}

std::string describe(const NotationError& error) {
  std::string cause = cause_of(error.kind, error.small_board);
  if (error.text.empty()) return cause;
  const std::string place = error.move_number == 0 ? "board" : "move " + decimal(error.move_number);
  return place + " (" + error.text + "): " + cause;
}

Result<Position, NotationError> parse_position(std::string_view text) {
  if (text.size() > max_notation_bytes) return NotationError{Kind::TooLong, ""};
  Scanner rest(text);
  rest.skip_separators();

  const Scanner header = rest;
  auto position = take_header(rest);
  if (!position) return NotationError{position.error(), header.quote_word()};

  for (skip_to_move(rest); !rest.at_end(); skip_to_move(rest)) {
    const Scanner word = rest;
    const std::optional<Move> move = take_move(rest);
    if (!move || !rest.at_word_end()) {
      const int number = static_cast<int>(position->moves().size()) + 1;
      return NotationError{Kind::NotAMove, word.quote_word(), number};
    }
    if (const auto error = position->check(*move)) {
      return illegal_move(*error, *position, word.quote_word());
    }
    position->play(*move);
  }
  return std::move(*position);
}

Result<Shape, NotationError> parse_shape(std::string_view text) {
  return parse_whole(text, take_shape);
}

Result<Rules, NotationError> parse_rules(std::string_view text) {
  return parse_whole(text, take_rules);
}

std::optional<Cell> parse_cell(std::string_view text) {
  Scanner rest(text);
  rest.skip_separators();
  const std::optional<Cell> cell = take_cell(rest);
  rest.skip_separators();
  return rest.at_end() ? cell : std::nullopt;
}

std::string to_string(const Position& position) {
  std::string text = to_string(position.rules());
  if (position.first() == Mark::O) text += "/o";
  for (const Move move : position.moves()) text += ' ' + to_string(move);
  return text;
}

std::string to_string(Rules rules) {
  return rules.is_standard() ? to_string(rules.shape()) : std::string(to_string(rules.variant()));
}

std::string to_string(Shape shape) {
  return decimal(shape.width()) + 'x' + decimal(shape.height()) + '/' +
         decimal(shape.line_length());
}

std::string to_string(Cell cell) {
  return static_cast<char>('a' + cell.column) + decimal(cell.row + 1);
}

std::string to_string(Move move) { return move == pass ? "pass" : to_string(*move); }

std::string_view to_string(Mark mark) { return mark == Mark::X ? "X" : "O"; }

}  // namespace ttt
