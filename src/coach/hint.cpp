#include "coach/hint.hpp"

#include "coach/budget_split.hpp"
#include "coach/games/coaches.hpp"
#include "coach/opinion.hpp"
#include "coach/resistance.hpp"

namespace ttt::coach {
namespace {

Cell fastest_win(const Position& position, Cell proved, GameCoach& coach, Budget& budget) {
  const std::vector<Cell> cells = coach.most_instructive_first(position);
  for (int marks = 0; marks < position.shape().cell_count(); ++marks) {
    for (const Cell cell : cells) {
      const auto wins = coach.wins_within(after(position, cell), position.to_move(), marks, budget);
      if (!wins) return proved;
      if (*wins) return cell;
    }
  }
  return proved;
}

Hint best_move(const Position& position, Solution solution, GameCoach& coach, Budget& budget) {
  const auto [value, proved] = solution;
  if (const auto cell = coach.urgent_move(position)) return coach.hint_at(position, *cell, value);
  if (value == Value::Loss) {
    return hint_to_resist(position, longest_resistance(position, coach, budget), coach);
  }
  if (value == Value::Unknown || !pay_for_set_up(position, budget)) {
    return coach.hint_at(position, proved, value);
  }
  const Cell cell = value == Value::Win ? fastest_win(position, proved, coach, budget)
                                        : coach.best_draw(position, proved, budget);
  return coach.hint_at(position, cell, value);
}

}  // namespace

Hint hint(const Position& position, Roboto& roboto, Budget& budget) {
  const auto coach = coach_for(position, roboto);
  const Solution solution = run_with_budget(budget, position.shape(), [&](Budget& part) {
    Opinion opinion(position, *coach);
    opinion.search(roboto.engine_for(position.rules()), part);
    return opinion.solution();
  });
  return hint_from(position, solution, *coach, budget);
}

Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget) {
  return hint_from(position, solution, *standard_coach(position.shape(), solver), budget);
}

Hint hint_from(const Position& position, Solution solution, GameCoach& coach, Budget& budget) {
  return run_with_budget(budget, position.shape(),
                         [&](Budget& part) { return best_move(position, solution, coach, part); });
}

}  // namespace ttt::coach
