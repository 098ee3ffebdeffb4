#pragma once

#include <cstddef>
#include <vector>

#include "tune/parameters.hpp"

namespace ttt::tune {

struct PolicyExample {
  std::vector<search::PolicyMove> moves;
  int context = 0;
  /// The index of the move that the search chose.
  std::size_t chosen = 0;
};

/// The policy of weights.hpp, in floating point.
class PolicyModel {
 public:
  PolicyModel(const search::Network& network, Random& random);

  /// Returns the example's cross-entropy, and adds its slopes to those of the batch.
  float learn(const PolicyExample& example);
  void step(float rate, int batch_size);
  void store_in(search::Weights& weights) const;

 private:
  SharedRows<search::policy_channel_count> attack_;
  SharedRows<search::policy_channel_count> defence_;
  SharedRows<search::policy_channel_count> gate_;
  SharedRows<search::offset_count> reply_;
  SharedRows<search::offset_count> follow_up_;
  std::vector<float> odds_;
};

}  // namespace ttt::tune
