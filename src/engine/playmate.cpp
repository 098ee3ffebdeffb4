#include "engine/playmate.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace ttt {
namespace {

/// How far from a mark a move may be, and still seem to be part of the game.
constexpr int reach = 2;

/// For each cell, how much a mark of the mover's there would do to the rows that can still be made.
std::vector<std::int64_t> harm_by_cell(const Position& position) {
  const Shape shape = position.shape();
  std::vector<std::int64_t> harm(shape.cell_count());
  for (const Line& line : lines_of(shape)) {
    const std::vector<Cell> cells = line.cells();
    const auto count = [&](Mark mark) {
      return std::ranges::count(cells, mark, [&](Cell cell) { return position.board().at(cell); });
    };
    const auto own = count(position.to_move());
    const auto theirs = count(other(position.to_move()));
    if (own > 0 && theirs > 0) continue;
    // Spoiling the opponent's row weighs more than building one's own, and both grow with its
    // marks.
    const std::int64_t weight = own > 0 ? own : std::int64_t{2} << (2 * theirs);
    for (const Cell cell : cells) harm[shape.index_of(cell)] += weight;
  }
  return harm;
}

bool is_near_a_mark(const Board& board, Cell cell) {
  for (int rows = -reach; rows <= reach; ++rows) {
    for (int columns = -reach; columns <= reach; ++columns) {
      const Cell near{cell.column + columns, cell.row + rows};
      if (board.shape().contains(near) && board.at(near)) return true;
    }
  }
  return false;
}

}  // namespace

Cell playmate_move(const Position& position, Random& random) {
  const Board& board = position.board();
  if (board.mark_count() == 0) return random.pick(board.empty_cells());
  const std::vector<std::int64_t> harm = harm_by_cell(position);
  const auto cost_of = [&](Cell cell) {
    return std::tuple(board.completes_line(cell, position.to_move()),
                      board.completes_line(cell, other(position.to_move())),
                      !is_near_a_mark(board, cell), harm[board.shape().index_of(cell)]);
  };
  std::vector<Cell> cells = board.empty_cells();
  const auto least = cost_of(std::ranges::min(cells, {}, cost_of));
  std::erase_if(cells, [&](Cell cell) { return cost_of(cell) != least; });
  return random.pick(cells);
}

}  // namespace ttt
