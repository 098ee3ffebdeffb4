#pragma once

#include <algorithm>
#include <array>

#include "engine/search/score.hpp"
#include "engine/search/square.hpp"
#include "rules/mark.hpp"

namespace ttt::search {

/// The killer and history heuristics for move ordering: a move that caused a beta cutoff in one
/// line is tried early in others. It lasts for one search.
class MoveHistory {
 public:
  MoveHistory() { killers_.fill(no_square); }

  /// The amount to add to the policy score of `mark` on `square`, `ply` moves from the root.
  int bonus(Mark mark, Square square, int ply) const {
    return scores_[static_cast<int>(mark)][square] + (square == killers_[ply] ? killer_bonus : 0);
  }

  /// Records a move that caused a beta cutoff after earlier moves had failed to.
  void reward(Mark mark, Square square, int ply, Depth depth) {
    killers_[ply] = square;
    update(mark, square, max_history, depth);
  }

  /// Records a move that was tried before the cutoff move and did not cause a cutoff.
  void penalise(Mark mark, Square square, Depth depth) {
    update(mark, square, -max_history, depth);
  }

 private:
  static constexpr int killer_bonus = 120;
  static constexpr int max_history = 200;

  /// Moves the history score part of the way to `target`, and further for a deeper search.
  void update(Mark mark, Square square, int target, Depth depth) {
    int& score = scores_[static_cast<int>(mark)][square];
    score += (target - score) * std::min(depth, 10 * one_ply) / (32 * one_ply);
  }

  std::array<Square, max_ply> killers_{};
  std::array<std::array<int, square_count>, 2> scores_{};
};

}  // namespace ttt::search
