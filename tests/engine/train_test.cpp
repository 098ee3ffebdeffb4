// Ultimate's network, and the tool that trains it.

#include <memory>

#include <gtest/gtest.h>

#include "support/seeds.hpp"
#include "train/trainer.hpp"

namespace ttt::train {
namespace {

using ultimate::State;

std::vector<Example> examples_of(int games, Random& random) {
  ultimate::Evaluator evaluator(ultimate::trained_weights());
  ultimate::Search search(evaluator, std::size_t{1} << 16);
  std::vector<Example> examples;
  for (int game = 0; game < games; ++game) {
    for (const Example& each : play_game(evaluator, search, 10, random)) examples.push_back(each);
  }
  return examples;
}

TEST(Network, TheEnginesIntegersAgreeWithTheTrainersFloats) {
  const auto trainer = std::make_unique<Trainer>(ultimate::trained_weights());
  ultimate::Evaluator evaluator(ultimate::trained_weights());
  Random random(1);
  int compared = 0;
  for (const Example& example : examples_of(4, random)) {
    ultimate::MoveList moves;
    evaluator.score_moves(example.state, 0, search::infinite_score, moves);
    for (int i = 0; i < moves.size(); ++i) {
      const State next = example.state.after(moves[i].move);
      if (next.is_over() || std::abs(moves[i].score) > 2000) continue;
      const float expected = -trainer->evaluate(next) * search::score_per_logit;
      ASSERT_NEAR(moves[i].score, expected, 1 + std::abs(expected) / 30);
      ++compared;
    }
  }
  EXPECT_GT(compared, 1000);
}

TEST(Network, RatesATurnedOrMirroredGameTheSame) {
  const auto trainer = std::make_unique<Trainer>(ultimate::trained_weights());
  for (const std::uint64_t seed : test_seeds(5)) {
    Random random(seed);
    std::array<State, 3> games;
    while (!games[0].is_over()) {
      EXPECT_NEAR(trainer->evaluate(games[1]), trainer->evaluate(games[0]), 1e-3);
      EXPECT_NEAR(trainer->evaluate(games[2]), trainer->evaluate(games[0]), 1e-3);
      const int cell = random.pick(games[0].legal_cells());
      games[0].play(cell);
      games[1].play(cell % 9 * 9 + cell / 9);
      games[2].play(cell / 9 * 9 + 8 - cell % 9);
    }
  }
}

TEST(Trainer, LearnsItsExamples) {
  Random random(2);
  const std::vector<Example> examples = examples_of(6, random);
  const auto trainer = std::make_unique<Trainer>(random);
  const float error = trainer->error_on(examples);
  for (int batch = 0; batch < 8; ++batch) trainer->learn(examples, 0.02F, random);
  EXPECT_LT(trainer->error_on(examples), error / 2);
}

}  // namespace
}  // namespace ttt::train
