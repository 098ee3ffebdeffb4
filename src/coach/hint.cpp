#include "coach/hint.hpp"

#include <algorithm>

#include "coach/estimate.hpp"
#include "coach/hint_message.hpp"
#include "coach/opinion.hpp"
#include "coach/resistance.hpp"

namespace ttt::coach {
namespace {

/// An immediate win, or else a block of the opponent's immediate win.
std::optional<Cell> urgent_move(const Position& position) {
  for (const Mark mark : {position.to_move(), other(position.to_move())}) {
    const std::vector<Cell> cells = finishing_cells(position.board(), mark);
    if (!cells.empty()) return cells.front();
  }
  return std::nullopt;
}

Cell fastest_win(const Position& position, Cell proved, Budget& budget) {
  const std::vector<Cell> cells = most_instructive_first(position);
  MateSearch mate_search(position.shape());
  for (int marks = 1; marks < std::ssize(cells); ++marks) {
    for (const Cell cell : cells) {
      const auto wins =
          mate_search.wins_within(after(position, cell), position.to_move(), marks, budget);
      if (!wins) return proved;
      if (*wins) return cell;
    }
  }
  return proved;
}

Cell instructive_draw(const Position& position, Cell proved, Solver& solver, Budget& budget) {
  for (const Cell cell : most_instructive_first(position)) {
    if (cell == proved || budget.is_spent()) break;
    const auto holds = [&](Budget& part) { return solver.safe_move(position, cell, part) == cell; };
    if (budget.lend(50, holds)) return cell;
  }
  return proved;
}

Hint best_move(const Position& position, Solution solution, Solver& solver, Budget& budget) {
  const auto [value, proved] = solution;
  if (const auto cell = urgent_move(position)) return hint_at(position, *cell, value);
  if (value == Value::Loss) {
    MateSearch mate_search(position.shape());
    return hint_to_resist(position, longest_resistance(position, mate_search, budget));
  }
  if (value == Value::Unknown || !pay_for_set_up(position, budget)) {
    return hint_at(position, proved, value);
  }
  const Cell cell = value == Value::Win ? fastest_win(position, proved, budget)
                                        : instructive_draw(position, proved, solver, budget);
  return hint_at(position, cell, value);
}

}  // namespace

Hint hint(const Position& position, Roboto& roboto, Budget& budget) {
  const Solution solution = run_with_budget(budget, position.shape(), [&](Budget& part) {
    Opinion opinion(position);
    opinion.search(roboto, part);
    return opinion.solution();
  });
  return hint_from(position, solution, roboto.solver(), budget);
}

Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget) {
  return run_with_budget(budget, position.shape(),
                         [&](Budget& part) { return best_move(position, solution, solver, part); });
}

}  // namespace ttt::coach
