#include "engine/ultimate/state.hpp"

#include <bit>
#include <cassert>

namespace ttt::ultimate {

std::optional<Mark> State::winner() const {
  if (!is_over()) return std::nullopt;
  if (has_line(large_.owned(1 - side_))) return other(to_move());
  const int lead = std::popcount(large_.owned(0)) - std::popcount(large_.owned(1));
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Mark::X : Mark::O;
}

std::vector<int> State::legal_cells() const {
  std::vector<int> cells;
  for (int cell = 0; cell < cell_count; ++cell) {
    const Move move = Move::of_cell(cell);
    if (has(playable_, move.board) && has(small_[move.board].open(), move.square)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

void State::play(int cell) {
  const Move move = Move::of_cell(cell);
  assert(has(playable_, move.board) && has(small_[move.board].open(), move.square));
  *this = after(move);
}

int State::open_squares() const {
  int count = 0;
  for (const Grid grid : small_) count += std::popcount(grid.open());
  return count;
}

}  // namespace ttt::ultimate
