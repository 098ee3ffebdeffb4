#pragma once

#include <optional>

#include "engine/game_engine.hpp"
#include "engine/small/small_solver.hpp"

namespace ttt::small {

/// Reverse or Vanishing. Solving the whole game takes milliseconds, so it ignores every budget, and
/// no value is ever Unknown.
class SmallEngine final : public GameEngine {
 public:
  explicit SmallEngine(Variant variant) : variant_(variant) {}

  Cell choose(const Position& position, Level level, Random& random, Budget& budget) override;
  Solution solve(const Position& position, Budget& budget) override;
  MoveValues solve_moves(const Position& position, Budget& budget) override;
  /// The score is exact, with its distance.
  Estimate estimate(const Position& position, int plies, Budget& budget) override;
  /// The line is the move alone.
  std::optional<EstimatedLine> best_line(const Position& position, const LineSearch& search,
                                         Budget& budget) override;
  void release_memory() override { solver_.reset(); }

 private:
  SmallSolver& solver();
  ExactMove best_move(const Position& position);

  Variant variant_;
  std::optional<SmallSolver> solver_;
};

}  // namespace ttt::small
