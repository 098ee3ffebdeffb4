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

/// An unfinished position with these marks, each side's played in the order given. The side with
/// fewer passes its first turns, so only a game with passes can be set up with any counts.
Result<Position, SetUpError> set_up(Rules rules, Mark mover, std::span<const Cell> movers,
                                    std::span<const Cell> opponents);

}  // namespace ttt
