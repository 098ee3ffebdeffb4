#include "tune/regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "rules/random.hpp"

namespace ttt::tune {
namespace {

constexpr std::size_t batch_size = 512;
constexpr float initial_learning_rate = 0.01F;
/// L2 regularisation, which keeps the weights of rare terms near zero.
constexpr float weight_decay = 1e-5F;

/// Kingma and Ba's optimiser, which gives each weight a step size of its own.
class Adam {
 public:
  explicit Adam(int weight_count) : means_(weight_count), squares_(weight_count) {}

  void step(std::vector<float>& weights, const std::vector<float>& gradient, float rate) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const float slope = gradient[i] + weight_decay * weights[i];
      means_[i] += 0.1F * (slope - means_[i]);
      squares_[i] += 0.01F * (slope * slope - squares_[i]);
      weights[i] -= rate * means_[i] / (std::sqrt(squares_[i]) + 1e-6F);
    }
  }

 private:
  std::vector<float> means_;
  std::vector<float> squares_;
};

void shuffle(std::vector<std::uint32_t>& numbers, Random& random) {
  for (auto count = static_cast<int>(numbers.size()); count > 1; --count) {
    std::swap(numbers[count - 1], numbers[random.below(count)]);
  }
}

}  // namespace

Regression::Feature Regression::add_feature(std::vector<int> weight_indices) {
  features_.push_back(std::move(weight_indices));
  return static_cast<Feature>(features_.size() - 1);
}

void Regression::add_option(std::span<const Feature> features, float chance) {
  option_features_.insert(option_features_.end(), features.begin(), features.end());
  option_starts_.push_back(static_cast<std::uint32_t>(option_features_.size()));
  option_chances_.push_back(chance);
}

void Regression::end_example() {
  example_starts_.push_back(static_cast<std::uint32_t>(option_chances_.size()));
}

std::span<const Regression::Feature> Regression::features_of(std::size_t option) const {
  return std::span(option_features_)
      .subspan(option_starts_[option], option_starts_[option + 1] - option_starts_[option]);
}

std::vector<float> Regression::feature_values(const std::vector<float>& weights) const {
  std::vector<float> values(features_.size());
  for (std::size_t feature = 0; feature < features_.size(); ++feature) {
    for (const int index : features_[feature]) values[feature] += weights[index];
  }
  return values;
}

double Regression::loss_of(std::size_t example, const std::vector<float>& values,
                           std::vector<float>& slopes) const {
  const std::size_t first = example_starts_[example];
  std::vector<float> odds(example_starts_[example + 1] - first);
  for (std::size_t i = 0; i < odds.size(); ++i) {
    float logit = 0;
    for (const Feature feature : features_of(first + i)) logit += values[feature];
    odds[i] = std::exp(std::clamp(logit, -60.0F, 60.0F));
  }
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);

  double loss = 0;
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const float chance = odds[i] / total;
    const float wanted = option_chances_[first + i];
    if (wanted > 0) loss -= wanted * std::log(chance);
    for (const Feature feature : features_of(first + i)) slopes[feature] += chance - wanted;
  }
  return loss;
}

std::vector<float> Regression::gradient(std::span<const std::uint32_t> batch,
                                        const std::vector<float>& weights) const {
  const std::vector<float> values = feature_values(weights);
  std::vector<float> slopes(features_.size());
  for (const std::uint32_t example : batch) loss_of(example, values, slopes);

  std::vector<float> by_weight(weight_count_);
  for (std::size_t feature = 0; feature < features_.size(); ++feature) {
    const float slope = slopes[feature] / static_cast<float>(batch.size());
    for (const int index : features_[feature]) by_weight[index] += slope;
  }
  return by_weight;
}

Regression::Fit Regression::fit(int epochs) const {
  const std::size_t held_out = example_count() / 20;
  std::vector<std::uint32_t> order(example_count() - held_out);
  std::iota(order.begin(), order.end(), 0);
  const std::size_t batches = order.size() / batch_size;

  Fit fit{std::vector<float>(weight_count_)};
  Adam adam(weight_count_);
  Random random(1);
  const std::size_t steps = batches * epochs;
  for (std::size_t step = 0; step < steps; ++step) {
    if (step % batches == 0) shuffle(order, random);
    const auto batch = std::span(order).subspan(step % batches * batch_size, batch_size);
    const float left = static_cast<float>(steps - step) / static_cast<float>(steps);
    adam.step(fit.weights, gradient(batch, fit.weights), initial_learning_rate * left);
  }

  const std::vector<float> values = feature_values(fit.weights);
  std::vector<float> slopes(features_.size());
  for (std::size_t example = order.size(); example < example_count(); ++example) {
    fit.held_out_loss += loss_of(example, values, slopes) / static_cast<double>(held_out);
  }
  return fit;
}

}  // namespace ttt::tune
