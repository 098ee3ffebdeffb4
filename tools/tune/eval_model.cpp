#include "tune/eval_model.hpp"

#include <numeric>

namespace ttt::tune {

using namespace search;

EvalModel::EvalModel(const Network& network, Random& random)
    : mover_(decltype(mover_)::of_patterns(network, random)),
      opponent_(decltype(opponent_)::of_patterns(network, random)),
      hidden_(hidden_count + 1, 0, 0.25F, random),
      bias_(decltype(bias_)::of_contexts(0.3F, 0, random)),
      output_(decltype(output_)::of_contexts(0, 0.35F, random)) {
  // The first channel starts as a linear evaluation of its own. Without one that learns fast, the
  // others are pushed below their floors before they are of any use.
  hidden_.values[hidden_count][0] = 3;
}

float EvalModel::learn(const EvalExample& example) {
  using Channels = std::array<float, eval_channel_count>;
  const int context = example.context;
  Channels sums{};
  for (const auto [own, theirs] : example.squares) {
    add_to(sums, channels_of(mover_.values[own], opponent_.values[theirs]));
  }
  for (float& sum : sums) sum /= channel_sum_divisor;

  std::array<float, hidden_count + 1> units = bias_.values[context];
  for (int unit = 0; unit <= hidden_count; ++unit) {
    units[unit] += std::inner_product(sums.begin(), sums.end(), hidden_.values[unit].begin(), 0.F);
  }
  float logit = units[hidden_count];
  for (int unit = 0; unit < hidden_count; ++unit) {
    logit += std::max(units[unit], 0.F) * output_.values[context][unit];
  }
  const float chance = 1 / (1 + std::exp(-std::clamp(logit, -12.F, 12.F)));

  const float error = chance - example.chance;
  Channels sum_slopes{};
  for (int unit = 0; unit <= hidden_count; ++unit) {
    float slope = error;
    if (unit < hidden_count) {
      if (units[unit] <= 0) continue;
      output_.slopes[context][unit] += error * units[unit];
      slope *= output_.values[context][unit];
    }
    bias_.slopes[context][unit] += slope;
    for (int i = 0; i < eval_channel_count; ++i) {
      hidden_.slopes[unit][i] += slope * sums[i];
      sum_slopes[i] += slope * hidden_.values[unit][i] / channel_sum_divisor;
    }
  }
  for (const auto [own, theirs] : example.squares) {
    const Channels slopes =
        slopes_through(channels_of(mover_.values[own], opponent_.values[theirs]), sum_slopes);
    add_to(mover_.slopes[own], slopes);
    add_to(opponent_.slopes[theirs], slopes);
  }
  return -example.chance * std::log(chance) - (1 - example.chance) * std::log(1 - chance);
}

void EvalModel::step(float rate, int batch_size) {
  // A square adds up 22 terms, and a board a hundred squares, so terms take smaller steps.
  mover_.step(rate / 2, batch_size);
  opponent_.step(rate / 2, batch_size);
  hidden_.step(rate, batch_size);
  bias_.step(rate, batch_size);
  output_.step(rate, batch_size);
}

void EvalModel::store_in(Weights& weights) const {
  quantise(mover_.parameters(), term_scale, weights.mover);
  quantise(opponent_.parameters(), term_scale, weights.opponent);
  quantise(hidden_.values, weight_scale, weights.hidden);
  quantise(bias_.values, weight_scale, weights.bias);
  quantise(output_.values, weight_scale, weights.output);
}

}  // namespace ttt::tune
