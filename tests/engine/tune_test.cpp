#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "support/positions.hpp"
#include "tune/self_play.hpp"
#include "tune/training_set.hpp"

namespace ttt::tune {
namespace {

TEST(Parameters, FindTheLeastOfALoss) {
  Random random(1);
  Parameters<2> parameters(1, 0, 1, random);
  for (int step = 0; step < 1000; ++step) {
    parameters.slopes[0] = {parameters.values[0][0] - 3, parameters.values[0][1] + 1};
    parameters.step(0.01F, 1);
  }
  EXPECT_NEAR(parameters.values[0][0], 3, 0.05);
  EXPECT_NEAR(parameters.values[0][1], -1, 0.05);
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

TEST(TrainingSet, AFewGamesTeachTheEnginesNetworkThatAnOpenThreeIsWorthMaking) {
  using namespace search;
  Engine engine(std::size_t{1} << 16);
  Random random(1);
  TrainingSet training_set;
  for (int game = 0; game < 60; ++game) {
    training_set.add_game(play_game(shape_of("12x12/5"), 100, engine, random));
  }
  const TrainingSet::Fit fit = training_set.fit(3);
  // Even odds give log 2, and a blind choice among the usual 70 moves over 4.
  EXPECT_LT(fit.eval_loss, std::log(2));
  EXPECT_LT(fit.policy_loss, 3.2);

  const Network network(fit.weights);
  const PatternCode quiet = 0x1111 * static_cast<int>(Pattern::WideOne);
  const auto move_making = [&](Pattern pattern) {
    return PolicyMove{
        {network.id_of(with_pattern(quiet, 0, pattern)), network.id_of(quiet)}, 1, 1, 0, 0};
  };
  std::array moves{move_making(Pattern::WideThree), move_making(Pattern::One)};
  network.score_moves(moves, context_of(Threat::Three, Threat::None));
  EXPECT_GT(moves[0].policy, moves[1].policy + policy_per_logit);
}

}  // namespace
}  // namespace ttt::tune
