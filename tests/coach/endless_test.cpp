#include "coach/endless.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "coach/lesson_checker.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::coach {
namespace {

TEST(Endless, EveryAnswerOfEveryRungHasItsProvedValue) {
  for (const std::uint64_t seed : test_seeds(3)) {
    Random random(seed);
    for (int skill = 0; skill <= max_skill; skill += skill_per_rung) {
      const Puzzle puzzle = make_endless_puzzle(skill, random).puzzle;
      SCOPED_TRACE(to_string(puzzle.position));
      EXPECT_EQ(puzzle.values.size(), puzzle.position.legal_cells().size());
      EXPECT_LT(puzzle.answers.size(), puzzle.values.size());
      for (const auto& [cell, value] : puzzle.values) {
        EXPECT_EQ(checker::value_of(puzzle.position, cell), value) << to_string(cell);
      }
    }
  }
}

TEST(Endless, ALearnerOfFixedSkillSettlesWhereThreeInFourAreRight) {
  constexpr int puzzles = 4000;
  // The learner solves half of the puzzles of this rung, and its odds double with each rung below.
  for (const int even_rung : {3, 5, 8}) {
    Random random(even_rung);
    int skill = 0;
    int right = 0;
    for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
      const double chance = 1 / (1 + std::exp2(rung_of(skill) - even_rung));
      const bool is_right = random.below(1000) < chance * 1000;
      right += is_right ? 1 : 0;
      skill = skill_after(skill, is_right);
    }
    EXPECT_NEAR(right, puzzles * 0.75, puzzles * 0.03) << even_rung;
  }
}

}  // namespace
}  // namespace ttt::coach
