#include "engine/small/small_levels.hpp"

#include <algorithm>
#include <limits>

namespace ttt::small {
namespace {

/// How many moves a level below Master sees, its own included.
int horizon_of(Level level, Random& random) {
  switch (level) {
    case Level::Beginner: return 0;
    case Level::Easy: return random.coin() ? 2 : 1;
    case Level::Medium: return random.coin() ? 3 : 2;
    default: return 5;
  }
}

template <class Score>
std::vector<Cell> highest_cells(const std::vector<ExactMove>& moves, Score score_of) {
  std::vector<Cell> cells;
  int highest = std::numeric_limits<int>::min();
  for (const ExactMove& move : moves) {
    const int score = score_of(move);
    if (score > highest) cells.clear();
    if (score >= highest) cells.push_back(move.cell);
    highest = std::max(highest, score);
  }
  return cells;
}

/// The percentage of the replies to `cell` that lose.
int losing_replies(Position position, Cell cell, SmallSolver& solver) {
  position.play(cell);
  if (position.is_finished()) return 0;
  const std::vector<ExactMove> replies = solver.solve_moves(position);
  const auto loses = [](const ExactMove& reply) { return reply.exact.value == Value::Loss; };
  return static_cast<int>(100 * std::ranges::count_if(replies, loses) / std::ssize(replies));
}

/// The moves that are worst for the mover. Of those, it takes the ones that leave the opponent the
/// fewest ways to go wrong.
std::vector<Cell> playmate_cells(const Position& position, SmallSolver& solver) {
  return highest_cells(solver.solve_moves(position), [&](const ExactMove& move) {
    return -move.exact.rank() * 128 - losing_replies(position, move.cell, solver);
  });
}

}  // namespace

std::vector<Cell> master_cells(const Position& position, SmallSolver& solver) {
  return highest_cells(solver.solve_moves(position), [&](const ExactMove& move) {
    const bool draws = move.exact.value == Value::Draw;
    return draws ? losing_replies(position, move.cell, solver) : move.exact.rank();
  });
}

Cell small_game_move(const Position& position, Level level, SmallSolver& solver, Random& random) {
  if (level == Level::Master) return random.pick(master_cells(position, solver));
  if (level == Level::Playmate) return random.pick(playmate_cells(position, solver));
  const int horizon = horizon_of(level, random);
  return random.pick(highest_cells(solver.solve_moves(position), [&](const ExactMove& move) {
    return move.exact.plies <= horizon ? move.exact.rank() : 0;
  }));
}

}  // namespace ttt::small
