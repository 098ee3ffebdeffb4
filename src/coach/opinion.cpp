#include "coach/opinion.hpp"

#include <algorithm>

#include "coach/budget_split.hpp"
#include "engine/search/engine.hpp"

namespace ttt::coach {

Opinion::Opinion(const Position& position, GameCoach& coach)
    : position_(position), coach_(coach), moves_(coach.obvious_values(position)) {
  solution_.best = coach.most_instructive_first(position).front();
  draw_conclusions();
}

void Opinion::search(GameEngine& engine, Budget& budget) {
  solve(engine, budget, percent_for_proofs(position_.shape()));
  if (is_proved() || !pay_for_set_up(position_, budget)) return;

  const Estimate choice = budget.lend(70, [&](Budget& part) {
    return engine.estimate(position_, search::Style().max_plies, part);
  });
  score_ = choice.score;
  if (value_of(choice.cell) != Value::Loss) solution_.best = choice.cell;
  // The engine stops early when it sees a forced result, so the time that it saved goes to proving
  // it.
  if (search::is_decisive(choice.score)) solve(engine, budget, 70);
  test_best_move(engine, budget);
}

void Opinion::search_moves(GameEngine& engine, Budget& budget) {
  if (std::ranges::count(moves_, Value::Unknown, &MoveValues::value_type::second) == 0) return;
  for (const auto& [cell, value] : engine.solve_moves(position_, budget)) {
    if (value != Value::Unknown) value_of(cell) = value;
  }
  draw_conclusions();
}

void Opinion::learn(Cell cell, Value value) {
  if (value == Value::Unknown) return;
  value_of(cell) = value;
  draw_conclusions();
}

Value& Opinion::value_of(Cell cell) {
  return std::ranges::find(moves_, cell, &MoveValues::value_type::first)->second;
}

void Opinion::solve(GameEngine& engine, Budget& budget, int percent) {
  if (is_proved() || !pay_for_set_up(position_, budget)) return;
  const Solution found =
      budget.lend(percent, [&](Budget& part) { return engine.solve(position_, part); });
  if (found.value == Value::Unknown) return;
  solution_ = found;
  learn(found.best, found.value);
}

/// Each move that is refuted gives way to the next, until one stands.
void Opinion::test_best_move(GameEngine& engine, Budget& budget) {
  while (!is_proved() && value_of(solution_.best) == Value::Unknown &&
         pay_for_set_up(position_, budget)) {
    const Position next = after(position_, solution_.best);
    const auto reply = budget.lend(70, [&](Budget& part) { return engine.solve(next, part); });
    if (reply.value == Value::Unknown) return;
    learn(solution_.best, opposite(reply.value));
  }
}

void Opinion::draw_conclusions() {
  const auto first_with = [&](Value value) {
    return std::ranges::find(moves_, value, &MoveValues::value_type::second);
  };
  const auto has = [&](Value value) { return first_with(value) != moves_.end(); };
  if (solution_.value == Value::Loss) {
    for (auto& move : moves_) move.second = Value::Loss;
  }
  if (is_proved()) return;

  if (has(Value::Win) || !has(Value::Unknown)) {
    const Value value = has(Value::Win)
                            ? Value::Win
                            : std::ranges::max(moves_, {}, &MoveValues::value_type::second).second;
    solution_ = {value, first_with(value)->first};
  } else if (value_of(solution_.best) == Value::Loss) {
    const std::vector<Cell> cells = coach_.most_instructive_first(position_);
    solution_.best =
        *std::ranges::find_if(cells, [&](Cell cell) { return value_of(cell) != Value::Loss; });
  }
}

}  // namespace ttt::coach
