#include "engine/small/small_solver.hpp"

#include <algorithm>
#include <bit>

namespace ttt::small {

std::vector<ExactMove> SmallSolver::solve_moves(const Position& position) {
  const State state = game_.state_of(position);
  if (table_[state].value == Value::Unknown) solve_from(state);
  std::vector<ExactMove> moves;
  for (CellSet rest = game_.legal_cells(state); rest != 0; rest &= rest - 1) {
    const int cell = std::countr_zero(rest);
    moves.push_back({position.shape().cell_at(cell), value_of_move(state, cell)});
  }
  return moves;
}

void SmallSolver::solve_from(State root) {
  std::vector<State> undecided = enter_new_states(root);
  solved_ += undecided.size();
  // Each round decides the states that last exactly `plies`. All shorter ones are known by then,
  // and a state that lasts longer needs a successor that lasts `plies`.
  for (int plies = 1; plies <= longest_plies_ + 1; ++plies) {
    std::erase_if(undecided, [&](State state) {
      const ExactValue best = value_of_best_move(state);
      if (best.plies != plies) return false;
      table_[state] = best;
      longest_plies_ = std::max(longest_plies_, plies);
      return true;
    });
  }
}

std::vector<State> SmallSolver::enter_new_states(State root) {
  std::vector<State> states{root};
  table_[root] = {Value::Draw};
  for (std::size_t index = 0; index < states.size(); ++index) {
    const State state = states[index];
    for (CellSet rest = game_.legal_cells(state); rest != 0; rest &= rest - 1) {
      const State next = game_.after(state, std::countr_zero(rest));
      if (table_[next].value != Value::Unknown) continue;
      const Value result = game_.result(next);
      table_[next] = {result == Value::Unknown ? Value::Draw : result};
      if (result == Value::Unknown) states.push_back(next);
    }
  }
  return states;
}

ExactValue SmallSolver::value_of_move(State state, int cell) const {
  const ExactValue next = table_[game_.after(state, cell)];
  if (next.value == Value::Draw) return next;
  return {opposite(next.value), static_cast<std::uint8_t>(next.plies + 1)};
}

ExactValue SmallSolver::value_of_best_move(State state) const {
  ExactValue best{Value::Loss};
  for (CellSet rest = game_.legal_cells(state); rest != 0; rest &= rest - 1) {
    const ExactValue value = value_of_move(state, std::countr_zero(rest));
    if (value.rank() > best.rank()) best = value;
  }
  return best;
}

}  // namespace ttt::small
