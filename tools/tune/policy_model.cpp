#include "tune/policy_model.hpp"

#include <numeric>

namespace ttt::tune {

using namespace search;

PolicyModel::PolicyModel(const Network& network, Random& random)
    : attack_(decltype(attack_)::of_patterns(network, random)),
      defence_(decltype(defence_)::of_patterns(network, random)),
      gate_(decltype(gate_)::of_contexts(0.1F, 0.6F, random)),
      reply_(decltype(reply_)::of_contexts(0, 0, random)),
      follow_up_(decltype(follow_up_)::of_contexts(0, 0, random)) {}

float PolicyModel::learn(const PolicyExample& example) {
  using Channels = std::array<float, policy_channel_count>;
  const int context = example.context;
  const Channels gate = gate_.values[context];
  const auto channels_at = [&](const PolicyMove& move) {
    return channels_of(attack_.values[move.ids[0]], defence_.values[move.ids[1]]);
  };

  odds_.clear();
  for (const PolicyMove& move : example.moves) {
    const float offsets =
        reply_.values[context][move.reply] + follow_up_.values[context][move.follow_up];
    const Channels channels = channels_at(move);
    const float logit = std::inner_product(gate.begin(), gate.end(), channels.begin(), offsets);
    odds_.push_back(std::exp(std::clamp(logit, -60.F, 60.F)));
  }
  const float total = std::accumulate(odds_.begin(), odds_.end(), 0.F);

  for (std::size_t index = 0; index < odds_.size(); ++index) {
    const float error = odds_[index] / total - (index == example.chosen ? 1.F : 0.F);
    const PolicyMove& move = example.moves[index];
    reply_.slopes[context][move.reply] += error;
    follow_up_.slopes[context][move.follow_up] += error;
    const Channels channels = channels_at(move);
    Channels slopes{};
    for (int i = 0; i < policy_channel_count; ++i) {
      gate_.slopes[context][i] += error * channels[i];
      slopes[i] = error * gate[i];
    }
    slopes = slopes_through(channels, slopes);
    add_to(attack_.slopes[move.ids[0]], slopes);
    add_to(defence_.slopes[move.ids[1]], slopes);
  }
  return std::log(total) - std::log(odds_[example.chosen]);
}

void PolicyModel::step(float rate, int batch_size) {
  attack_.step(rate, batch_size);
  defence_.step(rate, batch_size);
  gate_.step(rate, batch_size);
  reply_.step(rate, batch_size);
  follow_up_.step(rate, batch_size);
}

void PolicyModel::store_in(Weights& weights) const {
  quantise(attack_.parameters(), term_scale, weights.attack);
  quantise(defence_.parameters(), term_scale, weights.defence);
  quantise(gate_.values, weight_scale, weights.gate);
  quantise(reply_.values, weight_scale, weights.reply);
  quantise(follow_up_.values, weight_scale, weights.follow_up);
}

}  // namespace ttt::tune
