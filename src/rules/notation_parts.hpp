#pragma once

// The words of the notation, for its own parser and for the readers of other formats. A `take` that
// fails may leave the scanner anywhere.

#include <optional>
#include <string>

#include "rules/notation.hpp"
#include "rules/scanner.hpp"

namespace ttt {

Result<Shape, NotationError::Kind> make_shape(int width, int height, int line_length);
/// The board that a size alone stands for: a standard one, or five in a row from 15x15 up.
Result<Shape, NotationError::Kind> standard_shape(int width, int height);

Result<Shape, NotationError::Kind> take_shape(Scanner& text);
Result<Rules, NotationError::Kind> take_rules(Scanner& text);
/// Takes the optional board and first player, such as `6x6/4/o`, and returns the empty position.
Result<Position, NotationError::Kind> take_header(Scanner& text);

std::optional<Cell> take_cell(Scanner& text);
/// Takes a cell or `pass`.
std::optional<Move> take_move(Scanner& text);

/// The error for the move, written as `word`, that `position` refuses.
NotationError illegal_move(MoveError error, const Position& position, std::string word);

}  // namespace ttt
