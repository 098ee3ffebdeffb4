#include <cmath>

#include <gtest/gtest.h>

#include "arena/match_score.hpp"
#include "arena/openings.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

TEST(Elo, FollowsTheLogisticCurve) {
  EXPECT_NEAR((MatchScore{10, 0, 1}).elo().elo, 400, 1e-9);
  EXPECT_NEAR((MatchScore{0, 2, 9}).elo().elo, -400, 1e-9);
  EXPECT_EQ((MatchScore{7, 3, 7}).elo().elo, 0);
}

TEST(Elo, DrawsNarrowTheInterval) {
  // Standard errors of 0.05 and 0.0158, so scores of 59.8% and 53.1% at the top.
  EXPECT_NEAR((MatchScore{50, 0, 50}).elo().high, 68.99, 0.01);
  EXPECT_NEAR((MatchScore{50, 0, 50}).elo().low, -68.99, 0.01);
  EXPECT_NEAR((MatchScore{20, 160, 20}).elo().high, 21.56, 0.01);
}

TEST(Elo, ACleanSweepSetsOnlyOneBound) {
  // Clopper and Pearson's bound for 10 out of 10 is 69.15%.
  const EloEstimate sweep = MatchScore{10, 0, 0}.elo();
  EXPECT_NEAR(sweep.low, 140.2, 0.1);
  EXPECT_TRUE(std::isinf(sweep.high));
  EXPECT_NEAR((MatchScore{0, 0, 10}).elo().high, -140.2, 0.1);
}

TEST(Elo, NoResultIsSurerThanASweepOfAsManyGames) {
  for (int games = 2; games < 40; ++games) {
    const double sweep = MatchScore{games, 0, 0}.elo().low;
    EXPECT_LT((MatchScore{games - 1, 1, 0}).elo().low, sweep) << games;
  }
}

TEST(Elo, OnlyDrawsStillLeaveAnInterval) {
  EXPECT_GT((MatchScore{0, 10, 0}).elo().high, 100);
  EXPECT_LT((MatchScore{0, 1000, 0}).elo().high, 2);
}

TEST(Elo, TheIntervalContainsTheTrueEloInAbout95PercentOfMatches) {
  Random random(1);
  const double truth = 400 * std::log10(0.6 / 0.4);
  int held = 0;
  for (int match = 0; match < 2'000; ++match) {
    MatchScore tally;
    for (int game = 0; game < 200; ++game) {
      const int roll = random.below(10);
      tally.wins += static_cast<int>(roll < 5);
      tally.draws += static_cast<int>(roll == 5 || roll == 6);
      tally.losses += static_cast<int>(roll > 6);
    }
    held += static_cast<int>(tally.elo().low <= truth && truth <= tally.elo().high);
  }
  EXPECT_NEAR(held, 1'900, 35);
}

TEST(RandomOpening, AlwaysLeavesAGameToPlay) {
  Random random(2);
  for (const char* board : {"3x3/3", "4x3/3", "3x20/6", "20x20/3"}) {
    for (int opening = 0; opening < 20; ++opening) {
      EXPECT_FALSE(random_opening(Position(shape_of(board)), 20, random).is_finished());
    }
  }
}

TEST(RandomOpening, StaysNearTheCentre) {
  Random random(3);
  const Position opening = random_opening(Position(shape_of("15x15/5")), 20, random);
  EXPECT_EQ(opening.moves().size(), 20U);
  for (const Move move : opening.moves()) {
    EXPECT_LE(std::abs(move->column - 7), 3);
    EXPECT_LE(std::abs(move->row - 7), 3);
  }
}

}  // namespace
}  // namespace ttt
