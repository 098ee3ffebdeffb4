#pragma once

#include <vector>

#include "tune/parameters.hpp"

namespace ttt::tune {

struct EvalExample {
  /// The mover's and the opponent's, for each square that counts.
  std::vector<search::PatternIds> squares;
  int context = 0;
  /// The expected score of the side to move.
  float chance = 0;
};

/// The evaluation of weights.hpp, in floating point.
class EvalModel {
 public:
  EvalModel(const search::Network& network, Random& random);

  /// Returns the example's cross-entropy, and adds its slopes to those of the batch.
  float learn(const EvalExample& example);
  void step(float rate, int batch_size);
  void store_in(search::Weights& weights) const;

 private:
  SharedRows<search::eval_channel_count> mover_;
  SharedRows<search::eval_channel_count> opponent_;
  Parameters<search::eval_channel_count> hidden_;
  SharedRows<search::hidden_count + 1> bias_;
  SharedRows<search::hidden_count> output_;
};

}  // namespace ttt::tune
