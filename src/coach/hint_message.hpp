#pragma once

// Chooses what to say and draw for a move that is already chosen.

#include "coach/hint.hpp"
#include "coach/resistance.hpp"

namespace ttt::coach {

/// The hint to play `cell`, which keeps the position's `value`.
Hint hint_at(const Position& position, Cell cell, Value value);

/// The hint in a lost position.
Hint hint_to_resist(const Position& position, const Resistance& resistance);

}  // namespace ttt::coach
