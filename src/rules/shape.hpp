#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "rules/result.hpp"

namespace ttt {

/// A place on a board, counted from zero at the top left. Cells sort in reading order.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return a.row != b.row ? a.row <=> b.row : a.column <=> b.column;
  }
};

enum class ShapeError : std::uint8_t { SideOutOfRange, LineOutOfRange, LineDoesNotFit };

/// A board's size and how many marks in a row win on it. `make` refuses an invalid one.
class Shape {
 public:
  static constexpr int min_side = 3;
  static constexpr int max_side = 20;
  static constexpr int max_cells = max_side * max_side;
  static constexpr int min_line_length = 3;
  static constexpr int max_line_length = 6;

  static Result<Shape, ShapeError> make(int width, int height, int line_length);

  /// 3x3, three in a row.
  static constexpr Shape classic() { return {3, 3, 3}; }

  /// The boards that the game offers by name: 3x3/3, 6x6/4, 9x9/5 and 15x15/5.
  static std::vector<Shape> standard();

  constexpr int width() const { return width_; }
  constexpr int height() const { return height_; }
  constexpr int line_length() const { return line_length_; }
  constexpr int cell_count() const { return width_ * height_; }

  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < width_ && cell.row >= 0 && cell.row < height_;
  }

  /// Cells are numbered in reading order, from 0 to `cell_count() - 1`.
  constexpr int index_of(Cell cell) const { return cell.row * width_ + cell.column; }
  constexpr Cell cell_at(int index) const { return {index % width_, index / width_}; }

  /// Every cell, in reading order.
  std::vector<Cell> cells() const;

  friend constexpr bool operator==(Shape, Shape) = default;

 private:
  constexpr Shape(int width, int height, int line_length)
      : width_(width), height_(height), line_length_(line_length) {}

  int width_;
  int height_;
  int line_length_;
};

}  // namespace ttt
