#pragma once

// Reverse and Vanishing as the solver sees them: every state is a small number.

#include <cstdint>

#include "engine/value.hpp"
#include "rules/position.hpp"

namespace ttt::small {

/// A position as the side to move sees it. Positions with the same future have the same state.
using State = std::uint32_t;

/// One bit for each cell in reading order, so that each octal digit is a row.
using CellSet = unsigned;

struct SmallGame {
  /// Every state is below this.
  State state_count;
  State (*state_of)(const Position& position);
  CellSet (*legal_cells)(State state);
  /// `cell` is an index in reading order.
  State (*after)(State state, int cell);
  /// The result for the side to move, or Unknown if the game goes on.
  Value (*result)(State state);
};

/// `variant` must be Reverse or Vanishing.
const SmallGame& small_game(Variant variant);

}  // namespace ttt::small
