#include "rules/notation.hpp"

#include <algorithm>

#include "rules/scanner.hpp"

namespace ttt {
namespace {

using Kind = NotationError::Kind;

Kind kind_of(ShapeError error) {
  switch (error) {
    case ShapeError::SideOutOfRange: return Kind::SideOutOfRange;
    case ShapeError::LineOutOfRange: return Kind::LineOutOfRange;
    case ShapeError::LineDoesNotFit: break;
  }
  return Kind::LineDoesNotFit;
}

Kind kind_of(MoveError error) {
  switch (error) {
    case MoveError::GameOver: return Kind::GameOver;
    case MoveError::OffBoard: return Kind::OffBoard;
    case MoveError::NoPass: return Kind::NoPass;
    case MoveError::WrongBoard: return Kind::WrongBoard;
    case MoveError::ClosedBoard: return Kind::ClosedBoard;
    case MoveError::CellTaken: break;
  }
  return Kind::CellTaken;
}

/// Takes one of `signs` with any blanks around it.
bool take_sign(Scanner& text, std::initializer_list<std::string_view> signs) {
  Scanner ahead = text;
  ahead.skip_blanks();
  if (std::ranges::none_of(signs, [&](std::string_view sign) { return ahead.take(sign); })) {
    return false;
  }
  ahead.skip_blanks();
  text = ahead;
  return true;
}

/// Takes the start of a board, such as `6x`, and returns the width. No move starts that way.
std::optional<int> take_width(Scanner& text) {
  Scanner ahead = text;
  const std::optional<int> width = ahead.take_number();
  if (!width || !take_sign(ahead, {"x", "×"})) return std::nullopt;
  text = ahead;
  return width;
}

std::optional<int> take_line_length(Scanner& text) {
  Scanner ahead = text;
  if (!take_sign(ahead, {"/"})) return std::nullopt;
  const std::optional<int> length = ahead.take_number();
  if (length) text = ahead;
  return length;
}

Result<Shape, Kind> standard_shape(int width, int height) {
  for (const Shape shape : Shape::standard()) {
    if (shape.width() == width && shape.height() == height) return shape;
  }
  const auto any_line = Shape::make(width, height, Shape::min_line_length);
  return any_line ? Kind::LineMissing : kind_of(any_line.error());
}

Result<Shape, Kind> take_shape(Scanner& text) {
  const std::optional<int> width = take_width(text);
  const std::optional<int> height = text.take_number();
  if (!width || !height) return Kind::NotABoard;

  const std::optional<int> line_length = take_line_length(text);
  if (!line_length) return standard_shape(*width, *height);
  const auto shape = Shape::make(*width, *height, *line_length);
  if (!shape) return kind_of(shape.error());
  return *shape;
}

std::optional<Variant> take_variant(Scanner& text) {
  for (const Variant variant : named_variants) {
    if (text.take(to_string(variant))) return variant;
  }
  return std::nullopt;
}

Result<Rules, Kind> take_rules(Scanner& text) {
  if (const auto variant = take_variant(text)) return Rules(*variant);
  const auto shape = take_shape(text);
  if (!shape) return shape.error();
  return Rules(*shape);
}

/// Takes the optional board and first player, such as `6x6/4/o`, and returns the empty position.
Result<Position, Kind> take_header(Scanner& text) {
  Scanner ahead = text;
  if (!take_width(ahead) && !take_variant(ahead)) return Position();

  const auto rules = take_rules(text);
  if (!rules) return rules.error();
  Mark first = Mark::X;
  if (take_sign(text, {"/"})) {
    if (text.take("o")) {
      first = Mark::O;
    } else if (!text.take("x")) {
      return Kind::NotABoard;
    }
  }
  if (!text.at_word_end()) return Kind::NotABoard;
  return Position(*rules, first);
}

std::optional<Cell> take_cell(Scanner& text) {
  const std::optional<int> column = text.take_letter();
  const std::optional<int> row = text.take_number();
  if (!column || !row) return std::nullopt;
  return Cell{*column, *row - 1};
}

/// Skips separators and move numbers: `1.`, `1...` and `1)`.
void skip_to_move(Scanner& text) {
  for (;;) {
    text.skip_separators();
    Scanner ahead = text;
    if (!ahead.take_number() || !(ahead.take("...") || ahead.take(".") || ahead.take(")"))) return;
    text = ahead;
  }
}

Result<Move, Kind> take_move(Scanner& text, const Position& position) {
  Move move = pass;
  if (!text.take("pass")) {
    move = take_cell(text);
    if (!move) return Kind::NotAMove;
  }
  if (!text.at_word_end()) return Kind::NotAMove;
  if (const auto error = position.check(move)) return kind_of(*error);
  return move;
}

std::string range(int low, int high) { return std::to_string(low) + " to " + std::to_string(high); }

std::string cause_of(Kind kind, SmallBoardIndex small_board) {
  switch (kind) {
    case Kind::TooLong:
      return "a position may take at most " + std::to_string(max_notation_bytes) + " bytes";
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

SmallBoardIndex small_board_for(Kind kind, const Position& position) {
  return kind == Kind::WrongBoard ? *required_small_board(position) : 0;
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
  return cause_of(kind_of(error), small_board_for(kind_of(error), position));
}

std::string describe(const NotationError& error) {
  std::string cause = cause_of(error.kind, error.small_board);
  if (error.text.empty()) return cause;
  const std::string place =
      error.move_number == 0 ? "board" : "move " + std::to_string(error.move_number);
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
    const auto move = take_move(rest, *position);
    if (!move) {
      const int number = static_cast<int>(position->moves().size()) + 1;
      return NotationError{move.error(), word.quote_word(), number,
                           small_board_for(move.error(), *position)};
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
  return std::to_string(shape.width()) + 'x' + std::to_string(shape.height()) + '/' +
         std::to_string(shape.line_length());
}

std::string to_string(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string to_string(Move move) { return move == pass ? "pass" : to_string(*move); }

std::string_view to_string(Mark mark) { return mark == Mark::X ? "X" : "O"; }

}  // namespace ttt
