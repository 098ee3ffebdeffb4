#include "rules/board.hpp"

#include <cassert>

namespace ttt {

std::vector<Cell> Board::empty_cells() const {
  std::vector<Cell> cells = shape_.cells();
  std::erase_if(cells, [this](Cell cell) { return at(cell).has_value(); });
  return cells;
}

void Board::place(Cell cell, Mark mark) {
  assert(shape_.contains(cell) && !at(cell));
  // #region place
  const int number = shape_.index_of(cell);
  marks_[number] = mark;
  mark_count_ += 1;
  // #endregion
}

void Board::erase(Cell cell) {
  assert(shape_.contains(cell) && at(cell));
  marks_[shape_.index_of(cell)].reset();
  --mark_count_;
}

// NOLINTBEGIN(readability-use-anyofallof): children read this loop in Roboto's lab.
bool Board::completes_line(Cell cell, Mark mark) const {
  // #region row
  // Across, down, and the two diagonals.
  for (const Direction direction : directions) {
    const Line row = run_through(cell, direction, mark);
    if (row.length >= shape_.line_length()) return true;
  }
  return false;
  // #endregion
}
// NOLINTEND(readability-use-anyofallof)

std::vector<Line> Board::completed_lines(Cell cell, Mark mark) const {
  std::vector<Line> lines;
  for (const Direction direction : directions) {
    const Line run = run_through(cell, direction, mark);
    if (run.length >= shape_.line_length()) lines.push_back(run);
  }
  return lines;
}

bool Board::has_open_line() const {
  const auto is_open = [this](const Line& line) {
    std::array<bool, 2> holds{};
    for (int step = 0; step < line.length; ++step) {
      if (const auto mark = at(line.at(step))) holds[static_cast<int>(*mark)] = true;
    }
    return !holds[0] || !holds[1];
  };
  // This is called often and usually returns within a few lines, so it avoids `lines_of`.
  for (int index = 0; index < shape_.cell_count(); ++index) {
    for (const Direction direction : directions) {
      const Line line{shape_.cell_at(index), direction, shape_.line_length()};
      if (shape_.contains(line.last()) && is_open(line)) return true;
    }
  }
  return false;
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
