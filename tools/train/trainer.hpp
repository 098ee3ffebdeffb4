#pragma once

#include <span>

#include "engine/ultimate/network.hpp"
#include "train/self_play.hpp"

namespace ttt::train {

/// The network of engine/ultimate/network.hpp in floating point, fitted to examples by Adam. It is
/// large, so keep it on the heap.
class Trainer {
 public:
  static constexpr int batch_size = 1024;

  /// Starts from small random weights.
  explicit Trainer(Random& random);
  explicit Trainer(const ultimate::Weights& weights);

  /// The side to move's odds, as a logit.
  float evaluate(const ultimate::State& state) const;

  /// Lowers the cross-entropy on one batch, which is drawn at random from `examples`.
  void learn(std::span<const Example> examples, float learning_rate, Random& random);

  /// The mean squared error of the predicted chances.
  float error_on(std::span<const Example> examples) const;

  ultimate::Weights rounded_weights() const;

 private:
  using Rows = ultimate::WeightRows<float>;
  using Units = std::array<float, ultimate::unit_count>;

  /// The inputs are positive or zero.
  struct Activations {
    Units inputs{};
    Units gates{};

    float logit() const;
  };

  Activations activate(const ultimate::FeatureList& features) const;
  void add_gradient(const Example& example);
  void take_step(float learning_rate);

  std::vector<ultimate::FeatureImages> images_ = ultimate::feature_images();
  Rows weights_{};
  Rows gradient_{};
  Rows mean_gradient_{};
  Rows mean_square_{};
  int steps_ = 0;
};

}  // namespace ttt::train
