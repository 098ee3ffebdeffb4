#include "protocol/views.hpp"

namespace ttt {

BoardView board_view(const Position& position, bool may_play) {
  const Shape shape = position.shape();
  std::vector<CellView> cells(shape.cell_count());
  for (int index = 0; index < shape.cell_count(); ++index) {
    const Cell cell = shape.cell_at(index);
    const std::optional<Mark> mark = position.board().at(cell);
    cells[index] = {cell, mark, may_play && !mark};
  }
  return {shape, std::move(cells), position.last_cell(), position.winning_lines()};
}

}  // namespace ttt
