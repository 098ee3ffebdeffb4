#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "support/positions.hpp"
#include "tune/self_play.hpp"
#include "tune/training_set.hpp"

namespace ttt::tune {
namespace {

TEST(Regression, FindsTheLogOddsBehindItsExamples) {
  Regression regression(2);
  const std::array first{regression.add_feature({0})};
  const std::array both{regression.add_feature({0, 1})};
  for (int example = 0; example < 2000; ++example) {
    const bool is_even = example % 2 == 0;
    regression.add_option(is_even ? first : both, is_even ? 0.75F : 0.5F);
    regression.add_option({}, is_even ? 0.25F : 0.5F);
    regression.end_example();
  }
  const Regression::Fit fit = regression.fit(200);
  EXPECT_NEAR(fit.weights[0], std::log(3), 0.05);
  EXPECT_NEAR(fit.weights[1], -std::log(3), 0.05);
}

TEST(GameRecord, IsReadBackAsItWasWritten) {
  const GameRecord game{position_of("9x9/5 e5 d4 f4"), {-20, 135}};
  const auto read = parse_game(to_string(game));
  ASSERT_TRUE(read);
  EXPECT_EQ(read->end, game.end);
  EXPECT_EQ(read->scores, game.scores);
  for (const char* line :
       {"9x9/5 e5", "9x9/5 e5\t1 2", "9x9/5 e5\tx", "9x9/5 e5 pass\t1", "e9\t"}) {
    EXPECT_FALSE(parse_game(line)) << line;
  }
}

TEST(TrainingSet, AFewGamesTeachThatAnOpenThreeIsWorthMaking) {
  search::Engine engine(std::size_t{1} << 16);
  Random random(1);
  TrainingSet training_set;
  while (training_set.position_count() < 1200)
    training_set.add_game(play_game(100, engine, random));

  const search::Weights weights = training_set.fit().weights;
  const auto open_three = static_cast<int>(search::Pattern::WideThree);
  EXPECT_GT(weights.attack[open_three], weights.attack[static_cast<int>(search::Pattern::One)]);
  EXPECT_GT(weights.mover[open_three], 0);
}

}  // namespace
}  // namespace ttt::tune
