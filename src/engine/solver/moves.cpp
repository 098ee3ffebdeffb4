#include "engine/solver/moves.hpp"

#include <algorithm>

namespace ttt::solver {
namespace {

/// Sorts the most promising cell first, and equals in reading order.
int rank_of(const Field& field, int cell) {
  constexpr int above_any_promise = 1024;
  return (above_any_promise - field.promise(cell)) * Shape::max_cells + cell;
}

int cell_of(int rank) { return rank % Shape::max_cells; }

}  // namespace

std::vector<int> distinct_moves(const Field& field, const CellSet& cells) {
  CellSet distinct = cells;
  for (const Symmetry& symmetry : field.symmetries()) {
    if (!field.is_unchanged_by(symmetry)) continue;
    for (const int cell : cells) {
      if (symmetry[cell] < cell) distinct.remove(cell);
    }
  }
  std::vector<int> moves;
  moves.reserve(distinct.size());
  for (const int cell : distinct) {
    if (!field.is_dominated(cell)) moves.push_back(rank_of(field, cell));
  }
  std::ranges::sort(moves);
  for (int& move : moves) move = cell_of(move);
  return moves;
}

int likeliest_move(const Field& field, Mark mover) {
  for (const Mark mark : {mover, other(mover)}) {
    if (const CellSet last = field.gaps(mark, 1); last.any()) return last.first();
  }
  return distinct_moves(field, field.empty()).front();
}

}  // namespace ttt::solver
