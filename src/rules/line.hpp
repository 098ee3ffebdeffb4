#pragma once

#include <array>
#include <vector>

#include "rules/shape.hpp"

namespace ttt {

/// One step along a line.
struct Direction {
  int columns = 0;
  int rows = 0;

  friend constexpr bool operator==(Direction, Direction) = default;
};

/// Across, down, and the two diagonals.
inline constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// The cell that is `steps` away from `cell`, backwards if negative. It may be off the board.
constexpr Cell advance(Cell cell, Direction direction, int steps) {
  return {cell.column + direction.columns * steps, cell.row + direction.rows * steps};
}

/// Neighbouring cells in a straight row.
struct Line {
  Cell first;
  Direction direction;
  int length = 0;

  constexpr Cell at(int step) const { return advance(first, direction, step); }
  constexpr Cell last() const { return at(length - 1); }
  std::vector<Cell> cells() const;

  friend constexpr bool operator==(const Line&, const Line&) = default;
};

/// Every line of exactly the winning length that fits on the board.
std::vector<Line> lines_of(Shape shape);

}  // namespace ttt
