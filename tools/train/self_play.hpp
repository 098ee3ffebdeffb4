#pragma once

#include <cstdint>
#include <vector>

#include "engine/ultimate/search.hpp"
#include "rules/random.hpp"

namespace ttt::train {

struct Example {
  ultimate::State state;
  /// The expected score of the side to move, from 0 to 1.
  float chance;
};

/// Plays one game with `nodes` for each move, and returns the positions that the network would be
/// asked about. A position's chance blends its own search with the later ones, as in TD(lambda).
std::vector<Example> play_game(ultimate::Evaluator& evaluator, ultimate::Search& search,
                               std::uint64_t nodes, Random& random);

}  // namespace ttt::train
