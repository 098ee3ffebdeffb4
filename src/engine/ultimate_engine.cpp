#include "engine/ultimate_engine.hpp"

#include <algorithm>

namespace ttt::ultimate {

State state_of(const Position& position) {
  State state(position.first());
  for (const auto move : position.moves()) state.play(position.shape().index_of(*move));
  return state;
}

Cell UltimateEngine::choose(const Position& position, Level level, Random& random, Budget& budget) {
  return position.shape().cell_at(engine_.choose(state_of(position), level, random, budget));
}

Solution UltimateEngine::solve(const Position& position, Budget& budget) {
  const SolvedMove best = engine_.solve(state_of(position), budget);
  return {best.value, position.shape().cell_at(best.cell)};
}

MoveValues UltimateEngine::solve_moves(const Position& position, Budget& budget) {
  MoveValues values;
  for (const SolvedMove move : engine_.solve_moves(state_of(position), budget)) {
    values.emplace_back(position.shape().cell_at(move.cell), move.value);
  }
  return values;
}

Estimate UltimateEngine::estimate(const Position& position, int plies, Budget& budget) {
  const Analysis best = engine_.search(state_of(position), budget, std::max(plies, 1));
  return {position.shape().cell_at(best.cell), best.score};
}

std::optional<EstimatedLine> UltimateEngine::best_line(const Position& position,
                                                       const LineSearch& search, Budget& budget) {
  const Shape shape = position.shape();
  Iteration iteration{.plies = search.plies};
  for (const Cell cell : search.skipped) iteration.skipped.push_back(shape.index_of(cell));
  if (search.guess) {
    iteration.first = shape.index_of(search.guess->cell);
    iteration.expected = search.guess->score;
  }
  const std::optional<Analysis> best = engine_.iterate(state_of(position), iteration, budget);
  if (!best) return std::nullopt;
  EstimatedLine line{{}, best->score};
  for (const int cell : best->line) line.moves.push_back(shape.cell_at(cell));
  return line;
}

bool UltimateEngine::may_be_solved(const Position& position) {
  return is_ending(state_of(position));
}

}  // namespace ttt::ultimate
