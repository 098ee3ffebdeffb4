#pragma once

#include <vector>

#include "rules/rules.hpp"

namespace ttt {

/// The games on offer in which the first player can force a win. Our solvers prove it for Vanishing
/// and 6x6/4. For 15x15/5, which is freestyle gomoku, Victor Allis published the proof in 1994.
inline std::vector<Rules> first_player_wins() {
  return {Rules(Variant::Vanishing), Rules(*Shape::make(6, 6, 4)), Rules(*Shape::make(15, 15, 5))};
}

}  // namespace ttt
