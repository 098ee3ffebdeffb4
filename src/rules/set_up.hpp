#pragma once

// A position that is given by its marks, not by the moves that led to it.

#include <span>

#include "rules/position.hpp"
#include "rules/result.hpp"

namespace ttt {

struct SetUpError {
  MoveError error;
  Move move;
};

/// A position with these marks, each side's played in the order given. The side with fewer passes
/// its first turns, which Vanishing and Ultimate forbid. If a mark finishes the game, the later
/// ones are left out.
Result<Position, SetUpError> set_up(Rules rules, Mark mover, std::span<const Cell> movers,
                                    std::span<const Cell> opponents);

}  // namespace ttt
