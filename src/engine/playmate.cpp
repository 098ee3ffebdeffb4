#include "engine/playmate.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tuple>
#include <vector>

namespace ttt {
namespace {

/// For each square step from the last move, in the units of `harm_by_cell`.
constexpr std::int64_t cost_of_distance = 12;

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

int steps_between(Cell a, Cell b) {
  return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

}  // namespace

Cell playmate_move(const Position& position, Random& random) {
  const Board& board = position.board();
  if (board.mark_count() == 0) return random.pick(board.empty_cells());
  const std::vector<std::int64_t> harm = harm_by_cell(position);
  const auto cost_of = [&](Cell cell) {
    // A move far from the last one would seem to ignore the game.
    const std::int64_t steps = steps_between(cell, *position.last_cell());
    return std::tuple(board.completes_line(cell, position.to_move()),
                      board.completes_line(cell, other(position.to_move())),
                      harm[board.shape().index_of(cell)] + cost_of_distance * steps * steps);
  };
  std::vector<Cell> cells = board.empty_cells();
  const auto least = cost_of(std::ranges::min(cells, {}, cost_of));
  std::erase_if(cells, [&](Cell cell) { return cost_of(cell) != least; });
  return random.pick(cells);
}

}  // namespace ttt
