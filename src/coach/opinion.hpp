#pragma once

// The coach's one opinion of a position, from which the hint, the outcomes and a review's better
// move are all taken, so that they agree.

#include "coach/game_coach.hpp"

namespace ttt::coach {

/// What is proved of an unfinished position and of each move in it, and the move to recommend. That
/// move is never one that is proved to lose, unless all do.
class Opinion {
 public:
  /// Starts from the obvious values. `position` and `coach` must outlive it.
  Opinion(const Position& position, GameCoach& coach);

  /// Tries to prove the position's value. Failing that, takes the playing engine's move and tries
  /// to refute it.
  void search(GameEngine& engine, Budget& budget);
  /// Only tries to prove the position's value, on `percent` of the budget.
  void solve(GameEngine& engine, Budget& budget, int percent);
  /// Tries to prove the value of every move.
  void search_moves(GameEngine& engine, Budget& budget);
  /// Adds a proof from elsewhere. Unknown adds nothing.
  void learn(Cell cell, Value value);

  Solution solution() const { return solution_; }
  /// The playing engine's score, if `search` came to ask for it.
  std::optional<search::Score> score() const { return score_; }
  /// Every legal cell in reading order, with the value of playing there.
  const MoveValues& moves() const { return moves_; }

 private:
  bool is_proved() const { return solution_.value != Value::Unknown; }
  Value& value_of(Cell cell);
  void test_best_move(GameEngine& engine, Budget& budget);
  void draw_conclusions();

  const Position& position_;
  GameCoach& coach_;
  MoveValues moves_;
  Solution solution_;
  std::optional<search::Score> score_;
};

}  // namespace ttt::coach
