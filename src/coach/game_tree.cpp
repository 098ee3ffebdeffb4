#include "coach/game_tree.hpp"

#include <cassert>

#include "coach/reasons.hpp"
#include "engine/classic_grid.hpp"

namespace ttt::coach {
namespace {

int rank_for(Mark mover, std::optional<Mark> winner) {
  if (!winner) return 0;
  return winner == mover ? 1 : -1;
}

class GameCounter {
 public:
  explicit GameCounter(const Position& root)
      : root_(classic::grid_of(root)), memo_(2 * std::size_t{root_.index_count()}) {}

  Future future_of(Position& position) {
    if (position.is_finished()) {
      const std::optional<Mark> winner = position.winner();
      return {winner, winner == Mark::X ? 1 : 0, winner == Mark::O ? 1 : 0, winner ? 0 : 1};
    }
    const Mark mover = position.to_move();
    const std::size_t index = root_.index_of(classic::grid_of(position));
    std::optional<Future>& known = memo_[2 * index + static_cast<std::size_t>(mover)];
    if (known) return *known;

    Future sum{other(mover)};
    for (const Cell cell : position.legal_cells()) {
      position.play(cell);
      const Future next = future_of(position);
      position.undo();
      if (rank_for(mover, next.winner) > rank_for(mover, sum.winner)) sum.winner = next.winner;
      sum.x_wins += next.x_wins;
      sum.o_wins += next.o_wins;
      sum.draws += next.draws;
    }
    return known.emplace(sum);
  }

 private:
  classic::Grid root_;
  std::vector<std::optional<Future>> memo_;
};

}  // namespace

GameTree game_tree(const Position& position) {
  assert(position.rules().is_classic());
  GameCounter counter(position);
  Position root = position;
  GameTree tree{counter.future_of(root), {}};
  for (const Cell cell : position.legal_cells()) {
    Position next = after(position, cell);
    const Future future = counter.future_of(next);
    tree.branches.push_back({std::move(next), future, future.winner == tree.future.winner});
  }
  return tree;
}

}  // namespace ttt::coach
