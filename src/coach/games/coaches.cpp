#include "coach/games/coaches.hpp"

#include <algorithm>

namespace ttt::coach {

std::vector<Row> rows_of_two(const Board& board, Mark mark, Cell corner) {
  std::vector<Row> rows;
  for (Line line : lines_of(Shape::classic())) {
    line.first = {corner.column + line.first.column, corner.row + line.first.row};
    const auto is_own = [&](Cell cell) { return board.at(cell) == mark; };
    if (std::ranges::count_if(line.cells(), is_own) == 2) rows.push_back({mark, line});
  }
  return rows;
}

Cell gap_of(const Board& board, const Row& row) {
  const std::vector<Cell> cells = row.line.cells();
  return *std::ranges::find_if(cells, [&](Cell cell) { return board.at(cell) != row.mark; });
}

Hint plain_hint(Cell cell, Value value, Reason reason, HintMessage message, std::vector<Row> rows) {
  return {cell, value, reason, rows, message, std::move(rows)};
}

}  // namespace ttt::coach
