#pragma once

// Endless puzzles, which get harder or easier with the answers.
//
// The kinds of puzzle form a ladder, and a learner's skill is a place on it. A right answer adds
// one to the skill and a wrong one takes three away, so it settles where three in four are right.

#include <span>

#include "coach/puzzles.hpp"

namespace ttt::coach {

inline constexpr int rung_count = 10;
inline constexpr int skill_per_rung = 3;
inline constexpr int max_skill = rung_count * skill_per_rung - 1;

/// From 0 to `rung_count - 1`.
constexpr int rung_of(int skill) { return skill / skill_per_rung; }

/// "Right" means at the first try, and with no hint.
int skill_after(int skill, bool was_right);

struct EndlessPuzzle {
  int skill = 0;
  /// The lesson by which an answer is judged.
  Lesson lesson = Lesson::Row;
  Puzzle puzzle;
};

/// See `make_puzzle`. `skill` is from 0 to `max_skill`.
EndlessPuzzle make_endless_puzzle(int skill, Random& random,
                                  std::span<const Position> earlier = {});

}  // namespace ttt::coach
