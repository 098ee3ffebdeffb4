#pragma once

#include <algorithm>
#include <array>

#include "engine/search/score.hpp"
#include "engine/search/spot.hpp"
#include "rules/mark.hpp"

namespace ttt::search {

/// What one search has learnt about moves. The weights know what is good in general, but a move
/// that refuted one line here is likely to refute the next: the killer and history heuristics.
class Experience {
 public:
  Experience() { killers_.fill(no_spot); }

  /// What to add to the appeal of `mark` on `spot`, `ply` moves from the root.
  int bonus(Mark mark, Spot spot, int ply) const {
    return history_[static_cast<int>(mark)][spot] + (spot == killers_[ply] ? killer_bonus : 0);
  }

  /// The move reached beta after others that had seemed likelier did not.
  void praise(Mark mark, Spot spot, int ply, Depth depth) {
    killers_[ply] = spot;
    pull(mark, spot, max_history, depth);
  }

  /// The move was one of those others.
  void blame(Mark mark, Spot spot, Depth depth) { pull(mark, spot, -max_history, depth); }

 private:
  static constexpr int killer_bonus = 120;
  static constexpr int max_history = 200;

  /// Moves the history part of the way to `target`, and further for a deeper search.
  void pull(Mark mark, Spot spot, int target, Depth depth) {
    int& history = history_[static_cast<int>(mark)][spot];
    history += (target - history) * std::min(depth, 10 * one_ply) / (32 * one_ply);
  }

  std::array<Spot, max_ply> killers_{};
  std::array<std::array<int, spot_count>, 2> history_{};
};

}  // namespace ttt::search
