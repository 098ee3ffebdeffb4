#include "rules/shape.hpp"

#include <algorithm>

namespace ttt {

Result<Shape, ShapeError> Shape::make(int width, int height, int line_length) {
  if (std::min(width, height) < min_side || std::max(width, height) > max_side) {
    return ShapeError::SideOutOfRange;
  }
  if (line_length < min_line_length || line_length > max_line_length) {
    return ShapeError::LineOutOfRange;
  }
  if (line_length > std::max(width, height)) return ShapeError::LineDoesNotFit;
  return Shape(width, height, line_length);
}

std::vector<Shape> Shape::standard() { return {classic(), {6, 6, 4}, {9, 9, 5}, {15, 15, 5}}; }

std::vector<Cell> Shape::cells() const {
  std::vector<Cell> all(cell_count());
  for (int index = 0; index < cell_count(); ++index) all[index] = cell_at(index);
  return all;
}

}  // namespace ttt
