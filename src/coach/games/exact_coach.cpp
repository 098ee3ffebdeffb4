#include "coach/games/exact_coach.hpp"

#include <algorithm>

#include "engine/small/small_levels.hpp"

namespace ttt::coach {

MoveValues ExactCoach::obvious_values(const Position& position) {
  MoveValues values;
  for (const auto& [cell, exact] : exact_moves(position)) values.emplace_back(cell, exact.value);
  return values;
}

std::optional<bool> ExactCoach::wins_within(const Position& position, Mark attacker, int marks,
                                            Budget& /*budget*/) {
  if (position.is_finished()) return position.winner() == attacker;
  const auto by_rank = [](const small::ExactMove& move) { return move.exact.rank(); };
  const auto [value, plies] = std::ranges::max(exact_moves(position), {}, by_rank).exact;
  if (position.to_move() == attacker) return value == Value::Win && (plies + 1) / 2 <= marks;
  return value == Value::Loss && plies / 2 <= marks;
}

std::vector<Cell> ExactCoach::most_instructive_first(const Position& position) {
  std::vector<Cell> cells = small::master_cells(position, solver_);
  for (const Cell cell : position.legal_cells()) {
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  return cells;
}

std::vector<small::ExactMove> ExactCoach::exact_moves(const Position& position) {
  std::vector<small::ExactMove> moves = solver_.solve_moves(position);
  for (auto& [cell, exact] : moves) {
    if (move_limit_ && std::ssize(position.moves()) + exact.plies > *move_limit_) {
      exact = {Value::Draw};
    }
  }
  return moves;
}

}  // namespace ttt::coach
