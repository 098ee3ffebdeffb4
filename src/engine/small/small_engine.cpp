#include "engine/small/small_engine.hpp"

#include <algorithm>

#include "engine/small/small_levels.hpp"

namespace ttt::small {
namespace {

search::Score exact_score(ExactValue exact) {
  if (exact.value == Value::Draw) return 0;
  return exact.value == Value::Win ? search::win_at(exact.plies) : search::loss_at(exact.plies);
}

}  // namespace

Cell SmallEngine::choose(const Position& position, Level level, Random& random,
                         Budget& /*budget*/) {
  return small_game_move(position, level, solver(), random);
}

Solution SmallEngine::solve(const Position& position, Budget& /*budget*/) {
  const ExactMove best = best_move(position);
  return {best.exact.value, best.cell};
}

MoveValues SmallEngine::solve_moves(const Position& position, Budget& /*budget*/) {
  MoveValues values;
  for (const ExactMove& move : solver().solve_moves(position)) {
    values.emplace_back(move.cell, move.exact.value);
  }
  return values;
}

Estimate SmallEngine::estimate(const Position& position, int /*plies*/, Budget& /*budget*/) {
  const auto [cell, exact] = best_move(position);
  return {cell, exact_score(exact)};
}

std::optional<EstimatedLine> SmallEngine::best_line(const Position& position,
                                                    const LineSearch& search, Budget& /*budget*/) {
  EstimatedLine best{{}, -search::infinite_score};
  for (const auto& [cell, exact] : solver().solve_moves(position)) {
    const bool is_skipped = std::ranges::count(search.skipped, cell) > 0;
    if (!is_skipped && exact_score(exact) > best.score) best = {{cell}, exact_score(exact)};
  }
  return best;
}

SmallSolver& SmallEngine::solver() { return solver_ ? *solver_ : solver_.emplace(variant_); }

ExactMove SmallEngine::best_move(const Position& position) {
  const Cell cell = master_cells(position, solver()).front();
  const std::vector<ExactMove> moves = solver().solve_moves(position);
  return *std::ranges::find(moves, cell, &ExactMove::cell);
}

}  // namespace ttt::small
