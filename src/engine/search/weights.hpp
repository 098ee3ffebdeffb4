#pragma once

// The weights of the engine's two small networks, which tools/tune fits to self-play games. Both
// start from the two pattern codes of an empty square, the mover's and the opponent's:
//
//     channel = max(floor, the mover's terms + the opponent's terms)
//
// The floor is zero, except in the first channels, which are linear. So a channel can respond to
// what the two sides have on the same square, such as a block that also attacks.
//
//   - The evaluation is the log-odds that the side to move wins. It sums its channels over the
//     board, and passes the sums through one hidden layer.
//   - The policy score of a move is the log-odds that a search would choose it. It is a weighted
//     sum of its own channels on that square.
//
// Their last weights depend on the context: the best threat that each side could make.

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"

namespace ttt::search {

inline constexpr int eval_channel_count = 16;
inline constexpr int hidden_count = 32;
inline constexpr int policy_channel_count = 8;
inline constexpr int linear_channel_count = 2;

/// The hidden layer's input is a channel's sum divided by this.
inline constexpr int channel_sum_divisor = 8;

/// A stored weight is the real one times its scale. Terms need a finer one, since hundreds add up.
inline constexpr int term_scale = 1024;
inline constexpr int weight_scale = 256;

/// A policy score of this size multiplies the odds by e.
inline constexpr int policy_per_logit = 100;

/// The index of the unordered pair (`a`, `b`) in a triangular table.
constexpr int pair_index(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
}
constexpr int pair_count(int things) { return pair_index(things, 0); }

/// A pattern code has eleven terms: its four patterns, their six pairs, and its threat. `terms_of`
/// gives their indexes in a table of `term_count` rows, which has them in that order.
inline constexpr int term_count = pattern_count + pair_count(pattern_count) + threat_count;
using Terms = std::array<int, 4 + 6 + 1>;
Terms terms_of(PatternCode code);

/// A square counts in the evaluation if either side's code does. The codes of an empty region do
/// not, so that the evaluation is independent of the board's size.
bool counts_in_eval(PatternCode code);

/// Indexes the offset between two cells. Mirror images share an index, and so do all offsets of
/// `far_distance` or more.
inline constexpr int far_distance = 5;
inline constexpr int offset_count = pair_count(far_distance) + 1;
constexpr int offset_index(int columns, int rows) {
  const int across = std::max(columns, -columns);
  const int down = std::max(rows, -rows);
  return std::max(across, down) < far_distance ? pair_index(across, down) : offset_count - 1;
}

inline constexpr int context_count = threat_count * threat_count;
constexpr int context_of(Threat mover, Threat opponent) {
  return static_cast<int>(mover) * threat_count + static_cast<int>(opponent);
}

template <int rows, int columns>
using WeightTable = std::array<std::array<std::int16_t, columns>, rows>;

struct Weights {
  // The evaluation.
  WeightTable<term_count, eval_channel_count> mover;
  WeightTable<term_count, eval_channel_count> opponent;
  /// Each hidden unit's input weights, and then those of the path that goes round the layer.
  WeightTable<hidden_count + 1, eval_channel_count> hidden;
  WeightTable<context_count, hidden_count + 1> bias;
  WeightTable<context_count, hidden_count> output;

  // The policy.
  WeightTable<term_count, policy_channel_count> attack;
  WeightTable<term_count, policy_channel_count> defence;
  WeightTable<context_count, policy_channel_count> gate;
  /// By the move's offset from the opponent's last mark, and from the mover's own.
  WeightTable<context_count, offset_count> reply;
  WeightTable<context_count, offset_count> follow_up;
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition holds only numbers.
extern const Weights tuned_weights;

}  // namespace ttt::search
