#pragma once

// The coach's one opinion of a position, from which the hint, the outcomes and a review's better
// move are all taken, so that they agree.

#include <utility>
#include <vector>

#include "engine/roboto.hpp"

namespace ttt::coach {

/// What is proved of an unfinished position and of each move in it, and the move to recommend. That
/// move is never one that is proved to lose, unless all do.
class Opinion {
 public:
  using MoveValues = std::vector<std::pair<Cell, Value>>;

  /// Knows what Tactics does. `position` must outlive it.
  explicit Opinion(const Position& position);

  /// Tries to prove the position's value. Failing that, takes the playing engine's move and tries
  /// to refute it.
  void search(Roboto& roboto, Budget& budget);
  /// Tries to prove the value of every move.
  void search_moves(Solver& solver, Budget& budget);
  /// Adds a proof from elsewhere. Unknown adds nothing.
  void learn(Cell cell, Value value);

  Solution solution() const { return solution_; }
  /// Every empty cell in reading order, with the value of playing there.
  const MoveValues& moves() const { return moves_; }

 private:
  bool is_proved() const { return solution_.value != Value::Unknown; }
  Value& value_of(Cell cell);
  void solve(Solver& solver, Budget& budget, int percent);
  void test_best_move(Solver& solver, Budget& budget);
  void draw_conclusions();

  const Position& position_;
  MoveValues moves_;
  Solution solution_;
};

}  // namespace ttt::coach
