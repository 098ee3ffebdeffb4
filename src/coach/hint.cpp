#include "coach/hint.hpp"

#include <algorithm>

#include "coach/estimate.hpp"
#include "coach/mate_search.hpp"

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

Cell longest_resistance(const Position& position, Budget& budget) {
  const Mark winner = other(position.to_move());
  std::vector<Cell> candidates = most_instructive_first(position);
  MateSearch mate_search(position.shape());
  // For each length in turn, drops the leading candidates that lose within it. The last move to
  // survive a length resists longest.
  Cell best = candidates.front();
  for (int marks = 2; !candidates.empty(); ++marks) {
    while (!candidates.empty()) {
      const auto loses =
          mate_search.wins_within(after(position, candidates.front()), winner, marks, budget);
      if (!loses) return best;
      if (!*loses) {
        best = candidates.front();
        break;
      }
      candidates.erase(candidates.begin());
    }
  }
  return best;
}

Cell best_move(const Position& position, Solution solution, Solver& solver, Budget& budget) {
  if (const std::optional<Cell> cell = urgent_move(position)) return *cell;
  switch (solution.value) {
    case Value::Win: return fastest_win(position, solution.best, budget);
    case Value::Draw: return instructive_draw(position, solution.best, solver, budget);
    case Value::Loss: return longest_resistance(position, budget);
    case Value::Unknown: break;
  }
  return solution.best;
}

Solution solve_or_choose(const Position& position, Roboto& roboto, Budget& budget) {
  const auto solve = [&](Budget& part) { return roboto.solver().solve(position, part); };
  Solution solution = budget.lend(percent_for_proofs(position.shape()), solve);
  if (solution.value != Value::Unknown) return solution;

  const search::Choice choice = engine_estimate(position, roboto, budget);
  // The engine stops early when it sees a forced result, so the time that it saved goes to proving
  // it.
  if (search::is_decisive(choice.score)) solution = budget.lend(80, solve);
  return solution.value != Value::Unknown ? solution : Solution{Value::Unknown, choice.cell};
}

}  // namespace

Hint hint(const Position& position, Roboto& roboto, Budget& budget) {
  const Solution solution = run_with_budget(budget, position.shape(), [&](Budget& part) {
    return solve_or_choose(position, roboto, part);
  });
  return hint_from(position, solution, roboto.solver(), budget);
}

Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget) {
  const Cell cell = run_with_budget(budget, position.shape(), [&](Budget& part) {
    return best_move(position, solution, solver, part);
  });
  auto [reason, rows] = explain(position, cell, solution.value == Value::Win);
  return {cell, solution.value, reason, std::move(rows)};
}

}  // namespace ttt::coach
