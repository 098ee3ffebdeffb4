#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ttt::tune {

/// Multinomial logistic regression. An example is a choice among options; an option's log-odds are
/// the sum of its features, and a feature is the sum of some weights.
class Regression {
 public:
  using Feature = std::uint16_t;

  explicit Regression(int weight_count) : weight_count_(weight_count) {}

  Feature add_feature(std::vector<int> weight_indices);

  /// Adds an option and its target probability to the current example.
  void add_option(std::span<const Feature> features, float chance);
  void end_example();
  std::size_t example_count() const { return example_starts_.size() - 1; }

  struct Fit {
    std::vector<float> weights;
    /// Mean cross-entropy on the last twentieth of the examples, which the fit does not see.
    double held_out_loss = 0;
  };

  /// Minimises the cross-entropy with Adam, starting from zero.
  Fit fit(int epochs) const;

 private:
  std::vector<float> feature_values(const std::vector<float>& weights) const;
  /// Returns the example's cross-entropy, and adds its derivative by each feature to `slopes`.
  double loss_of(std::size_t example, const std::vector<float>& values,
                 std::vector<float>& slopes) const;
  std::vector<float> gradient(std::span<const std::uint32_t> batch,
                              const std::vector<float>& weights) const;
  std::span<const Feature> features_of(std::size_t option) const;

  int weight_count_;
  std::vector<std::vector<int>> features_;

  // Examples are stored in flat arrays with start offsets, so that millions of them fit in memory.
  std::vector<Feature> option_features_;
  std::vector<std::uint32_t> option_starts_{0};
  std::vector<float> option_chances_;
  std::vector<std::uint32_t> example_starts_{0};
};

}  // namespace ttt::tune
