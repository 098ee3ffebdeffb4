#include "train/trainer.hpp"

#include <algorithm>
#include <cmath>

namespace ttt::train {
namespace {

using ultimate::channel_count;
using ultimate::context_feature_count;
using ultimate::Feature;
using ultimate::first_output_row;
using ultimate::symmetry_count;
using ultimate::weight_scale;

constexpr float largest_weight = 127.0F / weight_scale;
/// Keeps the weights of rare features small, which also makes the network compress better.
constexpr float weight_decay = 0.01F;

float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

void add_channels(const float* __restrict from, float* __restrict to) {
  for (int channel = 0; channel < channel_count; ++channel) to[channel] += from[channel];
}

/// Calls `visit(row, first_unit)` for the weights that `features` use, from `first_row` on.
template <class Visit>
void visit_rows(const ultimate::FeatureList& features,
                const std::vector<ultimate::FeatureImages>& images, int first_row, Visit visit) {
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    for (const Feature feature : features) {
      if (first_row == first_output_row && feature >= context_feature_count) break;
      visit(first_row + images[feature][symmetry], symmetry * channel_count);
    }
  }
}

}  // namespace

Trainer::Trainer(Random& random) {
  for (auto& row : weights_) {
    for (float& weight : row) weight = static_cast<float>(random.below(201) - 100) / 1000;
  }
}

Trainer::Trainer(const ultimate::Weights& weights) {
  for (std::size_t row = 0; row < weights.size(); ++row) {
    std::ranges::transform(weights[row], weights_[row].begin(),
                           [](float weight) { return weight / weight_scale; });
  }
}

float Trainer::evaluate(const ultimate::State& state) const {
  return activate(features_of(state)).logit();
}

void Trainer::learn(std::span<const Example> examples, float learning_rate, Random& random) {
  std::vector<Example> batch(batch_size);
  for (Example& example : batch) example = random.pick(examples);
  for (const Example& example : batch) add_gradient(example);
  take_step(learning_rate);
}

float Trainer::error_on(std::span<const Example> examples) const {
  double sum = 0;
  for (const auto& [state, chance] : examples)
    sum += std::pow(sigmoid(evaluate(state)) - chance, 2);
  return static_cast<float>(sum / static_cast<double>(examples.size()));
}

ultimate::Weights Trainer::rounded_weights() const {
  ultimate::Weights rounded;
  for (std::size_t row = 0; row < rounded.size(); ++row) {
    std::ranges::transform(weights_[row], rounded[row].begin(), [](float weight) {
      return static_cast<std::int8_t>(std::lround(weight * weight_scale));
    });
  }
  return rounded;
}

float Trainer::Activations::logit() const {
  float sum = 0;
  for (int unit = 0; unit < ultimate::unit_count; ++unit) sum += inputs[unit] * gates[unit];
  return sum / symmetry_count;
}

Trainer::Activations Trainer::activate(const ultimate::FeatureList& features) const {
  Activations sums;
  visit_rows(features, images_, 0,
             [&](int row, int unit) { add_channels(weights_[row].data(), &sums.inputs[unit]); });
  visit_rows(features, images_, first_output_row,
             [&](int row, int unit) { add_channels(weights_[row].data(), &sums.gates[unit]); });
  for (float& input : sums.inputs) input = std::max(input, 0.0F);
  return sums;
}

void Trainer::add_gradient(const Example& example) {
  const ultimate::FeatureList features = features_of(example.state);
  const Activations sums = activate(features);
  const float error = (sigmoid(sums.logit()) - example.chance) / symmetry_count;
  Activations slopes;
  for (int unit = 0; unit < ultimate::unit_count; ++unit) {
    slopes.inputs[unit] = sums.inputs[unit] > 0 ? error * sums.gates[unit] : 0;
    slopes.gates[unit] = error * sums.inputs[unit];
  }
  visit_rows(features, images_, 0,
             [&](int row, int unit) { add_channels(&slopes.inputs[unit], gradient_[row].data()); });
  visit_rows(features, images_, first_output_row,
             [&](int row, int unit) { add_channels(&slopes.gates[unit], gradient_[row].data()); });
}

void Trainer::take_step(float learning_rate) {
  constexpr float fast = 0.9F;
  constexpr float slow = 0.999F;
  const auto age = static_cast<float>(++steps_);
  const float rate = learning_rate * std::sqrt(1 - std::pow(slow, age)) / (1 - std::pow(fast, age));
  for (std::size_t row = 0; row < weights_.size(); ++row) {
    for (int channel = 0; channel < channel_count; ++channel) {
      // Never quite zero, so that the averages do not decay into slow subnormal numbers.
      const float slope = gradient_[row][channel] + 1e-12F;
      float& mean = mean_gradient_[row][channel];
      float& square = mean_square_[row][channel];
      float& weight = weights_[row][channel];
      mean = fast * mean + (1 - fast) * slope;
      square = slow * square + (1 - slow) * slope * slope;
      weight -= rate * mean / (std::sqrt(square) + 1e-4F) + learning_rate * weight_decay * weight;
      weight = std::clamp(weight, -largest_weight, largest_weight);
    }
  }
  gradient_ = {};
}

}  // namespace ttt::train
