#include "rules/notation_parts.hpp"

#include <algorithm>
#include <utility>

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
  if (!ahead.take_any(signs)) return false;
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

std::optional<Variant> take_variant(Scanner& text) {
  for (const Variant variant : named_variants) {
    if (text.take(to_string(variant))) return variant;
  }
  return std::nullopt;
}

}  // namespace

Result<Shape, Kind> make_shape(int width, int height, int line_length) {
  const auto shape = Shape::make(width, height, line_length);
  if (!shape) return kind_of(shape.error());
  return *shape;
}

Result<Shape, Kind> standard_shape(int width, int height) {
  for (const Shape shape : Shape::standard()) {
    if (shape.width() == width && shape.height() == height) return shape;
  }
  constexpr int gomoku_side = 15;
  const bool is_gomoku = std::min(width, height) >= gomoku_side;
  const auto shape = make_shape(width, height, is_gomoku ? 5 : Shape::min_line_length);
  return shape && !is_gomoku ? Kind::LineMissing : shape;
}

Result<Shape, Kind> take_shape(Scanner& text) {
  const std::optional<int> width = take_width(text);
  const std::optional<int> height = text.take_number();
  if (!width || !height) return Kind::NotABoard;

  const std::optional<int> line_length = take_line_length(text);
  return line_length ? make_shape(*width, *height, *line_length) : standard_shape(*width, *height);
}

Result<Rules, Kind> take_rules(Scanner& text) {
  if (const auto variant = take_variant(text)) return Rules(*variant);
  const auto shape = take_shape(text);
  if (!shape) return shape.error();
  return Rules(*shape);
}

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

std::optional<Move> take_move(Scanner& text) {
  if (text.take("pass")) return std::make_optional(pass);
  const std::optional<Cell> cell = take_cell(text);
  return cell ? std::make_optional(cell) : std::nullopt;
}

NotationError illegal_move(MoveError error, const Position& position, std::string word) {
  return {kind_of(error), std::move(word), static_cast<int>(position.moves().size()) + 1,
          error == MoveError::WrongBoard ? *required_small_board(position) : 0};
}

}  // namespace ttt
