#include "engine/master.hpp"

#include <optional>

#include "rules/level.hpp"

namespace ttt {
namespace {

/// With more empty cells the solver seldom finishes, and its time is better spent searching.
constexpr int max_solvable_cells = 49;

/// Enough for a choice among moves that the solver will check anyway.
constexpr std::uint64_t glance_nodes = 30'000;

/// Master varies its first move or two, where many are about as good.
search::Style style_for(const Position& position) {
  return {.whim = position.board().mark_count() < 3 ? search::score_per_logit / 8 : 0};
}

bool must_win_or_block(const search::PatternBoard& board) {
  return board.best_threat(board.mover()) == search::Threat::Five ||
         board.best_threat(board.waiter()) == search::Threat::Five;
}

bool is_proved_to_win(Position position, Cell cell, Solver& solver, Budget& budget) {
  position.play(cell);
  if (position.is_finished()) return position.winner().has_value();
  return solver.solve(position, budget).value == Value::Loss;
}

/// A move that is proved to win or else to hold the draw, `favourite` if possible. Any move that
/// holds is the same to the solver, but the engine's sets problems and varies with the seed.
std::optional<Cell> proved_move(const Position& position, Cell favourite, Solver& solver,
                                Budget& budget) {
  const auto win =
      budget.lend(50, [&](Budget& part) { return solver.winning_move(position, part); });
  if (!win) return solver.safe_move(position, favourite, budget);

  const bool favourite_wins = budget.lend_nodes(glance_nodes, [&](Budget& part) {
    return is_proved_to_win(position, favourite, solver, part);
  });
  return favourite_wins ? favourite : *win;
}

}  // namespace

Cell master_move(const Position& position, search::Engine& engine, Solver& solver, Random& random,
                 Budget& budget) {
  const auto search = [&](Budget& part) {
    return engine.choose(position, style_for(position), random, part).cell;
  };
  const int empty_cells = position.shape().cell_count() - position.board().mark_count();
  if (empty_cells > max_solvable_cells || must_win_or_block(engine.board_of(position))) {
    return search(budget);
  }

  const Cell favourite =
      budget.lend(10, [&](Budget& part) { return part.lend_nodes(glance_nodes, search); });
  const auto prove = [&](Budget& part) { return proved_move(position, favourite, solver, part); };
  const bool moved_first = position.to_move() == position.first();
  const std::optional<Cell> proved = master_is_unbeatable(position.shape(), moved_first)
                                         ? budget.overdraw(prove)
                                         : budget.lend(85, prove);
  return proved ? *proved : search(budget);
}

}  // namespace ttt
