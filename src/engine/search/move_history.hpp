#pragma once

#include <algorithm>
#include <array>

#include "engine/search/score.hpp"
#include "engine/search/square.hpp"
#include "rules/mark.hpp"

namespace ttt::search {

/// What one search has learnt about moves. The weights know what is good in general, but a move
/// that refuted one line here is likely to refute the next: the killer and history heuristics.
class MoveHistory {
 public:
  MoveHistory() { killers_.fill(no_square); }

  /// What to add to the appeal of `mark` on `square`, `ply` moves from the root.
  int bonus(Mark mark, Square square, int ply) const {
    return scores_[static_cast<int>(mark)][square] + (square == killers_[ply] ? killer_bonus : 0);
  }

  /// The move reached beta after others that had seemed likelier did not.
  void reward(Mark mark, Square square, int ply, Depth depth) {
    killers_[ply] = square;
    update(mark, square, max_history, depth);
  }

  /// The move was one of those others.
  void penalise(Mark mark, Square square, Depth depth) {
    update(mark, square, -max_history, depth);
  }

 private:
  static constexpr int killer_bonus = 120;
  static constexpr int max_history = 200;

  /// Moves the history part of the way to `target`, and further for a deeper search.
  void update(Mark mark, Square square, int target, Depth depth) {
    int& score = scores_[static_cast<int>(mark)][square];
    score += (target - score) * std::min(depth, 10 * one_ply) / (32 * one_ply);
  }

  std::array<Square, max_ply> killers_{};
  std::array<std::array<int, square_count>, 2> scores_{};
};

}  // namespace ttt::search
