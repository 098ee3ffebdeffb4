#pragma once

#include "coach/game_coach.hpp"
#include "engine/small/small_solver.hpp"

namespace ttt::coach {

/// What the coaches of Reverse and Vanishing share: every value and every length is known.
class ExactCoach : public GameCoach {
 public:
  /// A win that would come after move number `move_limit` counts as a draw.
  ExactCoach(Variant variant, std::optional<int> move_limit)
      : solver_(variant), move_limit_(move_limit) {}

  MoveValues obvious_values(const Position& position) override;
  std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                  Budget& budget) override;
  /// Master's choices come first: among draws, they set the best traps.
  std::vector<Cell> most_instructive_first(const Position& position) override;

 private:
  std::vector<small::ExactMove> exact_moves(const Position& position);

  small::SmallSolver solver_;
  std::optional<int> move_limit_;
};

}  // namespace ttt::coach
