#include "engine/solver/moves.hpp"

#include <algorithm>

namespace ttt::solver {
namespace {

/// A sort key: the highest `move_weight` first, and ties in reading order.
int rank_of(const LineBoard& board, int cell) {
  constexpr int above_any_weight = 1024;
  return (above_any_weight - board.move_weight(cell)) * Shape::max_cells + cell;
}

int cell_of(int rank) { return rank % Shape::max_cells; }

}  // namespace

std::vector<int> distinct_moves(const LineBoard& board, const CellSet& cells) {
  CellSet distinct = cells;
  for (const Symmetry& symmetry : board.symmetries()) {
    if (!board.is_unchanged_by(symmetry)) continue;
    for (const int cell : cells) {
      if (symmetry[cell] < cell) distinct.remove(cell);
    }
  }
  std::vector<int> moves;
  moves.reserve(distinct.size());
  for (const int cell : distinct) {
    if (!board.is_dominated(cell)) moves.push_back(rank_of(board, cell));
  }
  std::ranges::sort(moves);
  for (int& move : moves) move = cell_of(move);
  return moves;
}

int heuristic_move(const LineBoard& board, Mark mover) {
  for (const Mark mark : {mover, other(mover)}) {
    if (const CellSet last = board.gaps(mark, 1); last.any()) return last.first();
  }
  return distinct_moves(board, board.empty()).front();
}

}  // namespace ttt::solver
