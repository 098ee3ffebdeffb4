#include "coach/outcomes.hpp"

#include <algorithm>

#include "coach/mate_search.hpp"
#include "coach/reasons.hpp"

namespace ttt::coach {
namespace {

using Outcomes = std::vector<Outcome>;

/// Fills in `moves` for each outcome of `value`, a win or a loss, by iterative deepening.
void count_moves(const Position& position, Value value, Outcomes& outcomes, Budget& budget) {
  const Mark winner = value == Value::Win ? position.to_move() : other(position.to_move());
  const auto is_open = [&](const Outcome& each) { return each.value == value && !each.moves; };
  MateSearch mate_search(position.shape());
  for (int marks = 0; std::ranges::any_of(outcomes, is_open); ++marks) {
    for (Outcome& outcome : outcomes) {
      if (!is_open(outcome)) continue;
      const auto wins =
          mate_search.wins_within(after(position, outcome.cell), winner, marks, budget);
      if (!wins) return;
      if (*wins) outcome.moves = value == Value::Win ? marks + 1 : marks;
    }
  }
}

/// Fills in `guess` for each unproved outcome. It keeps only the last depth that was completed for
/// all cells, so that the guesses are comparable.
void add_guesses(const Position& position, Outcomes& outcomes, Roboto& roboto, Budget& budget) {
  constexpr int deepest = 12;
  for (int plies = 0; plies <= deepest; plies += 2) {
    Outcomes deeper = outcomes;
    for (Outcome& outcome : deeper) {
      if (outcome.value != Value::Unknown) continue;
      const Position next = after(position, outcome.cell);
      outcome.guess = guess_of(-engine_estimate(next, roboto, budget, plies).score);
      if (plies > 0 && budget.is_spent()) return;
    }
    outcomes = std::move(deeper);
  }
}

/// The value of the move that led to `next`, if it ends the game or lets the opponent win at once.
/// This needs no budget.
Value immediate_value(const Position& next) {
  if (next.is_finished()) return next.winner() ? Value::Win : Value::Draw;
  return finishing_cells(next.board(), next.to_move()).empty() ? Value::Unknown : Value::Loss;
}

Outcomes evaluate_cells(const Position& position, Roboto& roboto, Budget& budget) {
  const auto solve = [&](Budget& part) { return roboto.solver().solve_moves(position, part); };
  Outcomes outcomes;
  for (const auto& [cell, value] : budget.lend(percent_for_proofs(position.shape()), solve)) {
    outcomes.push_back(
        {cell, value != Value::Unknown ? value : immediate_value(after(position, cell))});
  }
  const auto has = [&](Value value) {
    return std::ranges::count(outcomes, value, &Outcome::value) > 0;
  };
  for (const Value value : {Value::Win, Value::Loss}) {
    if (!has(value)) continue;
    const bool is_last = !has(Value::Unknown) && (value == Value::Loss || !has(Value::Loss));
    budget.lend(is_last ? 100 : 40, [&](Budget& part) {
      count_moves(position, value, outcomes, part);
      return true;
    });
  }
  add_guesses(position, outcomes, roboto, budget);
  return outcomes;
}

}  // namespace

Outcomes outcomes(const Position& position, Roboto& roboto, Budget& budget) {
  return run_with_budget(budget, position.shape(),
                         [&](Budget& part) { return evaluate_cells(position, roboto, part); });
}

}  // namespace ttt::coach
