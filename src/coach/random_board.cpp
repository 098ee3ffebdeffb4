#include "coach/random_board.hpp"

#include <algorithm>
#include <vector>

#include "rules/set_up.hpp"

namespace ttt::coach {
namespace {

std::vector<Cell> cells_of(const Board& board, Mark mark) {
  std::vector<Cell> cells = board.shape().cells();
  std::erase_if(cells, [&](Cell cell) { return board.at(cell) != mark; });
  return cells;
}

bool touches_a_mark(const Board& board, Cell cell) {
  for (const Direction direction : directions) {
    for (const int steps : {-1, 1}) {
      const Cell neighbour = advance(cell, direction, steps);
      if (board.shape().contains(neighbour) && board.at(neighbour)) return true;
    }
  }
  return false;
}

}  // namespace

Shape six_by_six() { return *Shape::make(6, 6, 4); }
Shape seven_by_seven() { return *Shape::make(7, 7, 5); }
Shape nine_by_nine() { return *Shape::make(9, 9, 5); }

RandomBoard& RandomBoard::add_anywhere(Mark mark, int count) {
  for (; count > 0; --count) board_.place(random_.pick(board_.empty_cells()), mark);
  return *this;
}

RandomBoard& RandomBoard::add_adjacent(Mark mark, int count) {
  const std::vector<Cell> cells = board_.shape().cells();
  while (count > 0) {
    const Cell cell = random_.pick(cells);
    if (board_.at(cell) || !touches_a_mark(board_, cell)) continue;
    board_.place(cell, mark);
    --count;
  }
  return *this;
}

RandomBoard& RandomBoard::add_in_line(Mark mark, int count) {
  add_within(random_line(), mark, count);
  return *this;
}

RandomBoard& RandomBoard::add_in_blocked_line(Mark mark, int count) {
  const Line line = random_line();
  add_within(line, mark, count);
  const Cell end = line.at(random_.coin() ? -1 : line.length);
  if (!board_.at(end)) board_.place(end, other(mark));
  return *this;
}

/// A line one cell shorter than a winning one, with a cell of the board beyond each end.
Line RandomBoard::random_line() {
  const Shape shape = board_.shape();
  while (true) {
    const Line line{shape.cell_at(random_.below(shape.cell_count())), random_.pick(directions),
                    shape.line_length() - 1};
    if (shape.contains(line.at(-1)) && shape.contains(line.at(line.length))) return line;
  }
}

void RandomBoard::add_within(Line line, Mark mark, int count) {
  std::vector<Cell> cells = line.cells();
  while (std::ssize(cells) > count) std::erase(cells, random_.pick(cells));
  for (const Cell cell : cells) {
    if (!board_.at(cell)) board_.place(cell, mark);
  }
}

int RandomBoard::count(Mark mark) const { return static_cast<int>(cells_of(board_, mark).size()); }

std::optional<Position> RandomBoard::position(Mark mover) const {
  const auto in_random_order = [&](Mark mark) {
    std::vector<Cell> cells = cells_of(board_, mark);
    for (int count = static_cast<int>(cells.size()); count > 0; --count) {
      std::swap(cells[random_.below(count)], cells[count - 1]);
    }
    return cells;
  };
  const std::vector<Cell> own = in_random_order(mover);
  Position position = *set_up(Rules(board_.shape()), mover, own, in_random_order(other(mover)));
  if (position.is_finished()) return std::nullopt;
  return position;
}

}  // namespace ttt::coach
