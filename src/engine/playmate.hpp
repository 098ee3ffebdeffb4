#pragma once

#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// Playmate's move on a standard board above 3x3. It takes no win and blocks none while it has
/// another move. It plays near the last move, as a player would, but where it spoils the least of
/// the opponent's rows and builds the least of its own.
Cell playmate_move(const Position& position, Random& random);

}  // namespace ttt
