#pragma once

// The network's inputs. Each feature is a fact about one square, one small board or the whole
// position. Side 0 of every grid here is the side to move.

#include <array>
#include <cstdint>
#include <vector>

#include "engine/ultimate/state.hpp"

namespace ttt::ultimate {

using Feature = std::uint16_t;

/// The features of the target and of the large board come first. They are the context.
inline constexpr int context_feature_count = 1061;
inline constexpr int feature_count = 1934;

/// The target of a player who may choose the board.
inline constexpr int any_board = place_count;

/// The board that the side to move must play in, or `any_board`.
inline int target_of(const State& state) {
  return without_first(state.playable()) != 0 ? any_board : first_of(state.playable());
}

class FeatureList {
 public:
  void push_back(int feature) { features_[size_++] = static_cast<Feature>(feature); }
  const Feature* begin() const { return features_.data(); }
  const Feature* end() const { return features_.data() + size_; }

 private:
  /// Nine boards and the target have ten each at most, and the large board has eleven.
  std::array<Feature, 111> features_;
  int size_ = 0;
};

/// How near each side is to winning a small board, and to making a row at each of its open squares.
void add_board_features(int board, Grid grid, FeatureList& features);
/// The same of the board that must be played in.
void add_target_features(int board, Grid grid, FeatureList& features);
/// Who owns each small board or is near a row there, who has more of them, and how many are open.
void add_large_features(Grid grid, FeatureList& features);

/// All the features of a position that is not over.
FeatureList features_of(const State& state);

/// A square can be turned and mirrored in eight ways.
inline constexpr int symmetry_count = 8;

/// What a feature becomes under each symmetry.
using FeatureImages = std::array<Feature, symmetry_count>;

/// One entry for each feature.
std::vector<FeatureImages> feature_images();

}  // namespace ttt::ultimate
