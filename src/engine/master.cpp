#include "engine/master.hpp"

#include <optional>

#include "rules/level.hpp"

namespace ttt {
namespace {

/// With more empty cells the solver seldom proves a draw, though it still finds wins by threats.
constexpr int max_solvable_cells = 49;

/// The size of the first search, which only proposes a move for the solver to check. Its results
/// stay in the transposition table, so a longer search afterwards does not repeat the work.
constexpr std::uint64_t quick_search_nodes = 30'000;

/// Master varies its first move or two, where many are about as good.
search::Style style_for(const Position& position) {
  return {.root_noise = position.board().mark_count() < 3 ? search::score_per_logit / 8 : 0};
}

bool must_win_or_block(const search::PatternBoard& board) {
  return board.best_threat(board.mover()) == search::Threat::Five ||
         board.best_threat(board.opponent()) == search::Threat::Five;
}

bool is_proved_to_win(Position position, Cell cell, Solver& solver, Budget& budget) {
  position.play(cell);
  if (position.is_finished()) return position.winner().has_value();
  return solver.solve(position, budget).value == Value::Loss;
}

/// A move that is proved to win: `favourite`, if a short proof shows that it wins too. The solver's
/// own move may win slowly, while the engine's tends to win fast and varies with the seed.
std::optional<Cell> proved_win(const Position& position, Cell favourite, Solver& solver,
                               Budget& budget) {
  const std::optional<Cell> win = solver.winning_move(position, budget);
  if (!win) return std::nullopt;
  const auto check = [&](Budget& part) {
    return is_proved_to_win(position, favourite, solver, part);
  };
  return budget.lend_nodes(quick_search_nodes, check) ? favourite : *win;
}

/// A move that is proved to win or else to hold the draw, `favourite` if possible.
std::optional<Cell> proved_win_or_draw(const Position& position, Cell favourite, Solver& solver,
                                       Budget& budget) {
  const auto win =
      budget.lend(50, [&](Budget& part) { return proved_win(position, favourite, solver, part); });
  return win ? win : solver.safe_move(position, favourite, budget);
}

/// The solver's move, if it proves one. It gets a larger share of the budget where a proof is
/// likely.
std::optional<Cell> proved_move(const Position& position, const search::Choice& favourite,
                                Solver& solver, Budget& budget) {
  const auto win = [&](Budget& part) { return proved_win(position, favourite.cell, solver, part); };
  const auto win_or_draw = [&](Budget& part) {
    return proved_win_or_draw(position, favourite.cell, solver, part);
  };

  const bool moved_first = position.to_move() == position.first();
  if (master_is_unbeatable(position.rules(), moved_first)) return budget.overdraw(win_or_draw);
  const int empty_cells = position.shape().cell_count() - position.board().mark_count();
  if (empty_cells <= max_solvable_cells) return budget.lend(85, win_or_draw);
  return favourite.is_clear ? std::nullopt : budget.lend(5, win);
}

}  // namespace

Cell master_move(const Position& position, search::Engine& engine, Solver& solver, Random& random,
                 Budget& budget) {
  const auto search = [&](Budget& part) {
    return engine.choose(position, style_for(position), random, part);
  };
  const search::Choice favourite =
      budget.lend(10, [&](Budget& part) { return part.lend_nodes(quick_search_nodes, search); });
  if (must_win_or_block(engine.board_of(position))) return favourite.cell;

  if (const auto proved = proved_move(position, favourite, solver, budget)) return *proved;
  return favourite.is_clear || budget.is_spent() ? favourite.cell : search(budget).cell;
}

}  // namespace ttt
