#include "rules/board.hpp"

#include <algorithm>
#include <cassert>

namespace ttt {

std::vector<Cell> Board::empty_cells() const {
  std::vector<Cell> cells = shape_.cells();
  std::erase_if(cells, [this](Cell cell) { return at(cell).has_value(); });
  return cells;
}

void Board::place(Cell cell, Mark mark) {
  assert(shape_.contains(cell) && !at(cell));
  marks_[shape_.index_of(cell)] = mark;
  ++mark_count_;
}

void Board::erase(Cell cell) {
  assert(shape_.contains(cell) && at(cell));
  marks_[shape_.index_of(cell)].reset();
  --mark_count_;
}

bool Board::completes_line(Cell cell, Mark mark) const {
  return std::ranges::any_of(directions, [&](Direction direction) {
    return run_through(cell, direction, mark).length >= shape_.line_length();
  });
}

std::vector<Line> Board::completed_lines(Cell cell, Mark mark) const {
  std::vector<Line> lines;
  for (const Direction direction : directions) {
    const Line run = run_through(cell, direction, mark);
    if (run.length >= shape_.line_length()) lines.push_back(run);
  }
  return lines;
}

bool Board::has_open_line() const {
  const auto holds = [this](const Line& line, Mark mark) {
    for (int step = 0; step < line.length; ++step) {
      if (at(line.at(step)) == mark) return true;
    }
    return false;
  };
  return std::ranges::any_of(lines_of(shape_), [&](const Line& line) {
    return !holds(line, Mark::X) || !holds(line, Mark::O);
  });
}

Line Board::run_through(Cell cell, Direction direction, Mark mark) const {
  const auto marks_beyond = [&](int sign) {
    for (int count = 0;; ++count) {
      const Cell next = advance(cell, direction, sign * (count + 1));
      if (!shape_.contains(next) || at(next) != mark) return count;
    }
  };
  const int behind = marks_beyond(-1);
  return {advance(cell, direction, -behind), direction, behind + 1 + marks_beyond(1)};
}

}  // namespace ttt
