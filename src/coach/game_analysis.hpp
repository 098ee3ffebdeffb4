#pragma once

// Finds what can be proved, or else estimated, of every position of a game. review.hpp turns that
// into verdicts.

#include <cstddef>
#include <optional>
#include <vector>

#include "coach/game_coach.hpp"
#include "coach/review.hpp"

namespace ttt::coach {

/// What is known of one position of a game, for the side to move.
struct PositionEval : FirstLook {
  std::optional<search::Score> engine_score;
  /// The value is unknown, and `solution.best` is the Opinion's move.
  bool is_examined = false;
  /// Of all the loser's moves since the game was last even, the one played here seems to cost most.
  bool is_costliest = false;

  bool is_proved() const { return solution.value != Value::Unknown; }
  Chance chance(Rules rules) const {
    return is_proved() ? Chance::of(solution.value) : Chance::of(engine_score.value_or(0), rules);
  }
};

/// One for the position before each move after the set-up, and one for the final position.
using GameEvals = std::vector<PositionEval>;

/// If the final position is proved lost for one side, the last position in which that side was not
/// proved lost is proved or examined, whatever the budget.
GameEvals analyse_game(const Position& game, const ReviewOptions& options, GameEngine& engine,
                       GameCoach& coach, Budget& budget);

/// Whether the move from `before` to `next` lowers the proved value or, where a value is unknown,
/// lowers the engine's score by much, or is the costliest.
bool loses_ground(const PositionEval& before, const PositionEval& next);

/// The side that has lost the game, or is proved to lose it from its final position.
std::optional<Mark> loser_of(const Position& game, const GameEvals& evals);

/// An equal share, in percent, for each of `tasks` that are still to do.
int share_among(std::ptrdiff_t tasks);

}  // namespace ttt::coach
