#pragma once

// CodinGame's turn format for Ultimate. In each turn a program reads the opponent's move (`-1 -1`
// if there is none), the number of moves that it may make, and those moves, one a line. It answers
// with one of them. A move is `row column`, both counted from zero.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/shape.hpp"

namespace ttt::codingame {

inline constexpr Cell no_move{-1, -1};

std::string write_move(Cell cell);
/// Other words may follow the move. The cell may be off the board.
std::optional<Cell> read_move(std::string_view line);

std::string write_turn(std::optional<Cell> last, std::span<const Cell> allowed);

}  // namespace ttt::codingame
