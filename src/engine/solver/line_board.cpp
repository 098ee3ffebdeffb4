#include "engine/solver/line_board.hpp"

#include <algorithm>
#include <utility>

namespace ttt::solver {
namespace {

std::vector<Symmetry> symmetries_of(Shape shape) {
  std::vector<Symmetry> symmetries;
  const int ways = shape.width() == shape.height() ? 8 : 4;
  for (int way = 1; way < ways; ++way) {
    Symmetry& symmetry = symmetries.emplace_back();
    for (Cell cell : shape.cells()) {
      if ((way & 1) != 0) cell.column = shape.width() - 1 - cell.column;
      if ((way & 2) != 0) cell.row = shape.height() - 1 - cell.row;
      if ((way & 4) != 0) std::swap(cell.column, cell.row);
      symmetry.push_back(shape.index_of(cell));
    }
  }
  return symmetries;
}

}  // namespace

LineBoard::LineBoard(Shape shape)
    : shape_(shape), symmetries_(symmetries_of(shape)), marks_(words_for(spare_bit() + 3)) {
  const std::vector<Line> lines = lines_of(shape);
  const int line_count = static_cast<int>(lines.size());
  group_count_ = words_for(line_count);
  lines_.resize(line_count);
  through_.resize(static_cast<std::size_t>(shape.cell_count()) * group_count_);
  history_.resize(group_count_);
  for (int line = 0; line < line_count; ++line) {
    for (int step = 0; step < shape.line_length(); ++step) {
      const int cell = shape.index_of(lines[line].at(step));
      lines_[line].add(cell);
      through_[cell * group_count_ + line / 64] |= bit(line % 64);
    }
    for (auto& open : history_[line / 64]) open[shape.line_length() - 1] |= bit(line % 64);
  }
}

void LineBoard::set_up(const Board& board) {
  now_ = 0;
  std::ranges::fill(marks_, 0);
  for (int cell = 0; cell < shape_.cell_count(); ++cell) {
    empty_.add(cell);
    if (const auto mark = board.at(shape_.cell_at(cell))) play(cell, *mark);
  }
}

void LineBoard::play(int cell, Mark mark) {
  empty_.remove(cell);
  marks_[mark_bit(cell, mark) / 64] |= bit(mark_bit(cell, mark) % 64);
  now_ += group_count_;
  if (std::ssize(history_) == now_) history_.resize(now_ + group_count_);
  const int own = static_cast<int>(mark);
  for (int group = 0; group < group_count_; ++group) {
    const LineGroup& before = history_[now_ - group_count_ + group];
    LineGroup& after = history_[now_ + group];
    after = before;
    const Bits touched = through(cell, group);
    if (touched == 0) continue;
    Bits advanced = 0;
    for (int index = Shape::max_line_length - 1; index >= 0; --index) {
      after[own][index] = (before[own][index] & ~touched) | advanced;
      advanced = before[own][index] & touched;
      after[1 - own][index] &= ~touched;
    }
  }
}

void LineBoard::undo(int cell) {
  empty_.add(cell);
  marks_[2 * cell / 64] &= ~(Bits{3} << (2 * cell % 64));
  now_ -= group_count_;
}

bool LineBoard::holds(int cell, Mark mark) const {
  return (marks_[mark_bit(cell, mark) / 64] & bit(mark_bit(cell, mark) % 64)) != 0;
}

Bits LineBoard::open(int group, Mark mark) const {
  Bits lines = 0;
  for (const Bits some : history_[now_ + group][static_cast<int>(mark)]) lines |= some;
  return lines;
}

CellSet LineBoard::gaps(Mark mark, int missing) const {
  CellSet cells;
  for (int group = 0; group < group_count_; ++group) {
    for (const int line : EachBit(open(group, mark, missing))) cells |= lines_[group * 64 + line];
  }
  return cells & empty_;
}

CellSet LineBoard::gaps_beside(int cell, Mark mark, int missing) const {
  CellSet cells;
  for (int group = 0; group < group_count_; ++group) {
    for (const int line : EachBit(open(group, mark, missing) & through(cell, group))) {
      cells |= lines_[group * 64 + line];
    }
  }
  cells &= empty_;
  cells.remove(cell);
  return cells;
}

int LineBoard::lines_through(int cell, Mark mark, int missing) const {
  int lines = 0;
  for (int group = 0; group < group_count_; ++group) {
    const Bits some = open(group, mark, missing) & through(cell, group);
    if (some != 0) lines += count(some);
  }
  return lines;
}

int LineBoard::open_line_count(Mark mark) const {
  int lines = 0;
  for (int group = 0; group < group_count_; ++group) lines += count(open(group, mark));
  return lines;
}

std::vector<const CellSet*> LineBoard::open_lines(Mark mark) const {
  std::vector<const CellSet*> lines;
  lines.reserve(open_line_count(mark));
  for (int group = 0; group < group_count_; ++group) {
    for (const int line : EachBit(open(group, mark))) lines.push_back(&lines_[group * 64 + line]);
  }
  return lines;
}

int LineBoard::move_weight(int cell) const {
  int sum = 0;
  for (int group = 0; group < group_count_; ++group) {
    const Bits lines = through(cell, group);
    if (lines == 0) continue;
    for (int missing = 1; missing <= shape_.line_length(); ++missing) {
      // Only a line with no mark is open to both sides, and it counts once.
      const Bits some = lines & (open(group, Mark::X, missing) | open(group, Mark::O, missing));
      if (some != 0) sum += count(some) << (Shape::max_line_length - missing);
    }
  }
  return sum;
}

bool LineBoard::lies_on_lines_of(int cell, int other_cell) const {
  for (int group = 0; group < group_count_; ++group) {
    const Bits missed = through(other_cell, group) & ~through(cell, group);
    if (missed != 0 && (missed & open(group)) != 0) return false;
  }
  return true;
}

bool LineBoard::is_dominated(int cell) const {
  CellSet rivals = empty_;
  rivals.remove(cell);
  for (int group = 0; group < group_count_; ++group) {
    if (through(cell, group) == 0) continue;
    for (const int line : EachBit(through(cell, group) & open(group))) {
      rivals &= lines_[group * 64 + line];
      if (!rivals.any()) return false;
    }
  }
  CellSet later_twins;
  for (const int rival : rivals) {
    if (rival > cell && lies_on_lines_of(cell, rival)) later_twins.add(rival);
  }
  return (rivals - later_twins).any();
}

bool LineBoard::is_unchanged_by(const Symmetry& symmetry) const {
  for (int word = 0; word < std::ssize(marks_); ++word) {
    for (const int index : EachBit(marks_[word])) {
      if (!holds(symmetry[word * 32 + index / 2], static_cast<Mark>(index % 2))) return false;
    }
  }
  return true;
}

}  // namespace ttt::solver
