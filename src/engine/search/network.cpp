#include "engine/search/network.hpp"

#include <algorithm>
#include <bit>

#include "engine/search/lanes.hpp"

namespace ttt::search {
namespace {

static_assert(eval_channel_count == 2 * lane_count && policy_channel_count == lane_count);
static_assert(linear_channel_count == 2);
/// Of the first eight channels.
constexpr Lanes floors{0x8000, 0x8000};

/// `no_patterns` for a square that does not count. A branch here would often be mispredicted.
PatternIds counted(PatternIds ids, PatternId first_counted) {
  const std::uint32_t mask = std::max(ids[0], ids[1]) >= first_counted ? ~0U : 0U;
  return std::bit_cast<PatternIds>(std::bit_cast<std::uint32_t>(ids) & mask);
}

/// The same patterns, with the best along the last direction.
PatternCode sorted_code(PatternCode code) {
  for (int sweep = 0; sweep < 3; ++sweep) {
    for (int way = 0; way < 3 - sweep; ++way) {
      const Pattern first = pattern_along(code, way);
      const Pattern second = pattern_along(code, way + 1);
      if (first > second) code = with_pattern(with_pattern(code, way, second), way + 1, first);
    }
  }
  return code;
}

template <class Table>
auto sum_of_terms(const Terms& terms, const Table& table, int divisor) {
  typename Table::value_type channels{};
  for (std::size_t i = 0; i < channels.size(); ++i) {
    int sum = 0;
    for (const int term : terms) sum += table[term][i];
    channels[i] = static_cast<std::int16_t>((sum + (sum < 0 ? -divisor : divisor) / 2) / divisor);
  }
  return channels;
}

}  // namespace

Network::Network(const Weights& weights)
    : weights_(weights), ids_(pattern_code_count), codes_(1), eval_rows_(1), policy_rows_(1) {
  // Sorted codes come in the order of their best patterns, so those that count come last.
  for_each_pattern_code([&](PatternCode code) {
    if (sorted_code(code) == code) add_id(code);
  });
  for_each_pattern_code([&](PatternCode code) { ids_[code] = ids_[sorted_code(code)]; });
  for (int unit = 0; unit < hidden_count; ++unit) {
    for (int i = 0; i < eval_channel_count; ++i) {
      paired_hidden_[i / 2][2 * unit + i % 2] = weights.hidden[unit][i];
    }
  }
}

void Network::add_id(PatternCode code) {
  ids_[code] = static_cast<PatternId>(codes_.size());
  codes_.push_back(code);
  if (!counts_in_eval(code)) first_counted_id_ = static_cast<PatternId>(codes_.size());

  const Terms terms = terms_of(code);
  constexpr int divisor = term_scale / channel_scale;
  eval_rows_.push_back({sum_of_terms(terms, weights_.mover, divisor),
                        sum_of_terms(terms, weights_.opponent, divisor)});
  policy_rows_.push_back({sum_of_terms(terms, weights_.attack, divisor),
                          sum_of_terms(terms, weights_.defence, divisor)});
}

void Network::update(ChannelSums& sums, std::span<const PatternChange> changes) const {
  // By the side to move, and then the lower and the upper half of the channels.
  auto totals = std::bit_cast<std::array<std::array<Lanes, 2>, 2>>(sums);
  const auto channels = [rows = eval_rows_.data()](PatternIds ids, int mover, int half) {
    const int first = half * lane_count;
    return max_of(load_lanes(&rows[ids[mover]].as_mover[first]) +
                      load_lanes(&rows[ids[1 - mover]].as_opponent[first]),
                  half == 0 ? floors : Lanes{});
  };
  for (const PatternChange change : changes) {
    const PatternIds before = counted(change.before, first_counted_id_);
    const PatternIds after = counted(change.after, first_counted_id_);
    for (int mover = 0; mover < 2; ++mover) {
      for (int half = 0; half < 2; ++half) {
        totals[mover][half] += channels(after, mover, half) - channels(before, mover, half);
      }
    }
  }
  sums = std::bit_cast<ChannelSums>(totals);
}

Score Network::evaluate(const EvalChannels& sums, int context) const {
  std::array<Sums, hidden_count / 4> inputs{};
  const auto pairs = std::bit_cast<std::array<std::int32_t, eval_channel_count / 2>>(sums);
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const auto both = std::bit_cast<Lanes>(Sums{} + pairs[pair]);
    for (std::size_t four = 0; four < inputs.size(); ++four) {
      inputs[four] += products_of(both, load_lanes(&paired_hidden_[pair][four * lane_count]));
    }
  }

  // Dividing by the inputs' scale leaves each unit at `weight_scale`.
  constexpr int input_bits = 10;
  static_assert(channel_scale * channel_sum_divisor == 1 << input_bits);
  const auto& bias = weights_.bias[context];
  Sums outputs{};
  for (std::size_t first = 0; first < hidden_count; first += lane_count) {
    const auto low = std::bit_cast<Lanes>(inputs[first / 4] >> input_bits);
    const auto high = std::bit_cast<Lanes>(inputs[first / 4 + 1] >> input_bits);
    const Lanes units =
        __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14) + load_lanes(&bias[first]);
    outputs += products_of(max_of(units, Lanes{}), load_lanes(&weights_.output[context][first]));
  }

  const auto& bypass = weights_.hidden[hidden_count];
  const Sums direct = products_of(load_lanes(sums.data()), load_lanes(bypass.data())) +
                      products_of(load_lanes(&sums[lane_count]), load_lanes(&bypass[lane_count]));
  const int logit =
      total_of(outputs) + ((total_of(direct) >> input_bits) + bias[hidden_count]) * weight_scale;
  return std::clamp(logit / (weight_scale * weight_scale / score_per_logit), -max_eval, max_eval);
}

void Network::score_moves(std::span<PolicyMove> moves, int context) const {
  const Lanes gate = load_lanes(weights_.gate[context].data());
  const auto& reply = weights_.reply[context];
  const auto& follow_up = weights_.follow_up[context];
  const PolicyRow* rows = policy_rows_.data();
  for (PolicyMove& move : moves) {
    const Lanes channels = max_of(
        load_lanes(rows[move.ids[0]].attack.data()) + load_lanes(rows[move.ids[1]].defence.data()),
        floors);
    static_assert(channel_scale == 1 << 7 && weight_scale == 1 << 8);
    const int logit = (total_of(products_of(channels, gate)) >> 7) + reply[move.reply] +
                      follow_up[move.follow_up];
    move.policy = logit * policy_per_logit >> 8;
  }
}

}  // namespace ttt::search
