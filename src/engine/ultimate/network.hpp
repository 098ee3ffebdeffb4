#pragma once

// The network that evaluates a position. It has one hidden layer of 16 channels, and looks at the
// position in each of its eight symmetries with the same weights:
//
//     unit  = max(0, the sum of the features' input weights)      for each symmetry and channel
//     gate  = the sum of the context features' output weights     the same
//     logit = the sum of unit * gate, divided by the eight symmetries
//
// So what a unit is worth depends on the target and the large board.

#include <array>
#include <cstdint>

#include "engine/ultimate/features.hpp"

namespace ttt::ultimate {

inline constexpr int channel_count = 16;
inline constexpr int unit_count = symmetry_count * channel_count;

/// A stored weight is the real one times this.
inline constexpr int weight_scale = 32;

/// Every feature's input weights, and then every context feature's output weights.
template <class Weight>
using WeightRows =
    std::array<std::array<Weight, channel_count>, feature_count + context_feature_count>;
inline constexpr int first_output_row = feature_count;

using Weights = WeightRows<std::int8_t>;

/// Learnt from the engine's own games by tools/train.
const Weights& trained_weights();

}  // namespace ttt::ultimate
