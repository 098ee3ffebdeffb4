#include "engine/standard_engine.hpp"

#include "engine/classic.hpp"
#include "engine/levels.hpp"
#include "engine/master.hpp"
#include "engine/playmate.hpp"

namespace ttt {

Cell StandardEngine::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (position.rules().is_classic()) {
    return random.pick(classic_choice(position, level, random).cells);
  }
  if (level == Level::Master) return master_move(position, search_, solver_, random, budget);
  if (level == Level::Playmate) return playmate_move(position, random);

  search::PatternBoard board = search_.board_of(position);
  switch (level) {
    case Level::Beginner: return beginner_move(board, random);
    case Level::Easy: return easy_move(board, random);
    case Level::Medium: return medium_move(board, random);
    default: return hard_move(board, random, budget);
  }
}

Solution StandardEngine::solve(const Position& position, Budget& budget) {
  return solver_.solve(position, budget);
}

MoveValues StandardEngine::solve_moves(const Position& position, Budget& budget) {
  return solver_.solve_moves(position, budget);
}

Estimate StandardEngine::estimate(const Position& position, int plies, Budget& budget) {
  Random fixed(0);
  const search::Choice choice = search_.choose(position, {.max_plies = plies}, fixed, budget);
  return {choice.cell, choice.score};
}

std::optional<EstimatedLine> StandardEngine::best_line(const Position& position,
                                                       const LineSearch& search, Budget& budget) {
  search::Iteration iteration{.plies = search.plies};
  for (const Cell cell : search.skipped) iteration.skipped.insert(search::square_of(cell));
  if (search.guess) {
    iteration.first = search::square_of(search.guess->cell);
    iteration.expected = search.guess->score;
  }
  const std::optional<search::Choice> choice = search_.iterate(position, iteration, budget);
  if (!choice) return std::nullopt;
  return EstimatedLine{search_.expected_line(position, choice->cell), choice->score};
}

void StandardEngine::release_memory() {
  search_ = search::Engine(search_bytes_);
  solver_ = Solver(solver_bytes_);
}

}  // namespace ttt
