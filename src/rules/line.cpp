#include "rules/line.hpp"

namespace ttt {

std::vector<Cell> Line::cells() const {
  std::vector<Cell> all(length);
  for (int step = 0; step < length; ++step) all[step] = at(step);
  return all;
}

std::vector<Line> lines_of(Shape shape) {
  std::vector<Line> lines;
  for (const Direction direction : directions) {
    for (const Cell first : shape.cells()) {
      const Line line{first, direction, shape.line_length()};
      if (shape.contains(line.last())) lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace ttt
