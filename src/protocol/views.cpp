#include "protocol/views.hpp"

namespace ttt {
namespace {

SmallBoardSet small_boards_in_play(const Position& position) {
  if (position.is_finished()) return {};
  if (const auto required = required_small_board(position)) return {*required};
  SmallBoardSet open;
  for (const SmallBoard& board : small_boards(position)) {
    if (board.is_open) open.push_back(small_board_of(board.corner));
  }
  return open;
}

void add_small_boards(BoardView& view, Position position) {
  view.mover = position.to_move();
  std::vector<SmallBoardView>& boards = view.small_boards.emplace();
  for (const SmallBoard& board : small_boards(position)) boards.push_back({board, false});
  for (const SmallBoardIndex index : small_boards_in_play(position)) {
    boards[index].is_in_play = true;
  }
  for (CellView& cell : view.cells) {
    if (!cell.is_playable) continue;
    position.play(cell.cell);
    cell.sends_to = small_boards_in_play(position);
    position.undo();
  }
}

}  // namespace

BoardView board_view(const Position& position, bool may_play) {
  const Shape shape = position.shape();
  BoardView view{position.rules(), std::vector<CellView>(shape.cell_count()), position.last_cell(),
                 position.winning_lines()};
  for (int index = 0; index < shape.cell_count(); ++index) {
    const Cell cell = shape.cell_at(index);
    view.cells[index] = {cell, position.board().at(cell), may_play && !position.check(cell)};
  }
  if (std::vector<Line> losses = position.losing_lines(); !losses.empty()) {
    view.losses = std::move(losses);
  }
  if (position.rules().variant() == Variant::Vanishing && !position.is_over()) {
    view.vanishes = position.cell_to_vanish();
    view.vanishes_later = position.cell_to_vanish(other(position.to_move()));
  }
  if (position.rules().variant() == Variant::Ultimate) add_small_boards(view, position);
  return view;
}

BoardView board_view(const View& view) { return board_view(view.position, view.actions.play); }

BoardView board_view(const ReplyView& view) {
  BoardView board = board_view(view.position, view.actions.play);
  if (!view.is_brief) return board;
  // In Ultimate a playable cell is not plain, because it says where it sends the opponent.
  board.rest_playable = view.actions.play && !board.small_boards;
  std::erase_if(board.cells, [&](const CellView& cell) {
    return !cell.mark && cell.is_playable == board.rest_playable;
  });
  return board;
}

}  // namespace ttt
