#pragma once

#include <vector>

#include "rules/shape.hpp"

namespace ttt {

/// The standard boards on which the first player can force a win. Our solver proves it for 6x6/4.
/// For 15x15/5, which is freestyle gomoku, Victor Allis published the proof in 1994.
inline std::vector<Shape> first_player_wins() {
  return {*Shape::make(6, 6, 4), *Shape::make(15, 15, 5)};
}

}  // namespace ttt
