#include "records/marks.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "rules/set_up.hpp"

namespace ttt::records {
namespace {

bool has_row(const Board& board, Mark mark, const std::vector<Cell>& cells) {
  return std::ranges::any_of(
      cells, [&](Cell cell) { return board.at(cell) && board.completes_line(cell, mark); });
}

/// Moves to the end of `cells` one that is on all of `mark`'s rows. Returns false if none is.
bool put_finishing_cell_last(Board board, Mark mark, std::vector<Cell>& cells) {
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    board.erase(*cell);
    if (!has_row(board, mark, cells)) {
      std::iter_swap(cell, cells.rbegin());
      return true;
    }
    board.place(*cell, mark);
  }
  return false;
}

}  // namespace

Result<Position, RecordError> position_with(Rules rules, std::span<const PlacedMark> marks,
                                            std::optional<Mark> mover) {
  if (!rules.allows_set_up() && !marks.empty()) return RecordError{RecordFault::NoSetUp};

  Board board(rules.shape());
  std::array<std::vector<Cell>, 2> sides;
  const auto cells_of = [&](Mark mark) -> auto& { return sides[static_cast<int>(mark)]; };
  for (const auto [cell, mark] : marks) {
    const bool is_on_board = rules.shape().contains(cell);
    if (!is_on_board || board.at(cell)) {
      using Kind = NotationError::Kind;
      return RecordError::of(
          {is_on_board ? Kind::CellTaken : Kind::OffBoard, to_string(cell), board.mark_count() + 1},
          1);
    }
    board.place(cell, mark);
    cells_of(mark).push_back(cell);
  }

  for (const Mark mark : {Mark::X, Mark::O}) {
    if (!has_row(board, mark, cells_of(mark))) continue;
    if (has_row(board, other(mark), cells_of(other(mark))) ||
        !put_finishing_cell_last(board, mark, cells_of(mark))) {
      return RecordError{RecordFault::ImpossibleMarks};
    }
    mover = other(mark);
  }
  if (!mover) mover = cells_of(Mark::O).size() < cells_of(Mark::X).size() ? Mark::O : Mark::X;
  return std::move(*set_up(rules, *mover, cells_of(*mover), cells_of(other(*mover))));
}

}  // namespace ttt::records
