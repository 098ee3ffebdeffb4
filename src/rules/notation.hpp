#pragma once

// Positions as text: `WIDTHxHEIGHT/LINE`, or a game's name, with `/o` joined on if O moved first,
// then the moves.
//
//     3x3/3 b2 a1 pass c3        6x6/4/o c3        ultimate e5 d4
//
// `a1` is the top left cell. A position is always written this way; docs/notation.md lists the
// other spellings that are read.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/position.hpp"
#include "rules/result.hpp"
#include "rules/variants/ultimate.hpp"

namespace ttt {

/// The longest text that is parsed. A game that fills the largest board, with move numbers and a
/// pass before every move, needs less than a third of it.
inline constexpr std::size_t max_notation_bytes = 32'768;

struct NotationError {
  enum class Kind : std::uint8_t {
    TooLong,
    NotABoard,
    SideOutOfRange,
    LineOutOfRange,
    LineDoesNotFit,
    LineMissing,
    NotAMove,
    OffBoard,
    CellTaken,
    GameOver,
    NoPass,
    WrongBoard,
    ClosedBoard,
  };

  Kind kind;
  /// The offending word, shortened and safe to print.
  std::string text;
  /// The offending move, counted from 1, or 0 if the error comes before the moves.
  int move_number = 0;
  /// For WrongBoard: where the move had to be.
  SmallBoardIndex small_board = 0;
};

/// The cause in English, such as `move 2 (b2): that cell is taken`.
std::string describe(const NotationError& error);
/// The cause in English, such as `play in the top left board`.
std::string describe(MoveError error, const Position& position);

Result<Position, NotationError> parse_position(std::string_view text);
/// A board alone, such as `6x6/4` or `9x9`.
Result<Shape, NotationError> parse_shape(std::string_view text);
/// A board or a game's name alone, such as `6x6/4` or `ultimate`.
Result<Rules, NotationError> parse_rules(std::string_view text);
/// A cell's name alone. It is not checked against any board.
std::optional<Cell> parse_cell(std::string_view text);

std::string to_string(const Position& position);
std::string to_string(Rules rules);
std::string to_string(Shape shape);
std::string to_string(Cell cell);
std::string to_string(Move move);
/// "X" or "O".
std::string_view to_string(Mark mark);

}  // namespace ttt
