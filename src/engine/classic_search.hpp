#pragma once

// The two 3x3 levels that look ahead. Each searches the rest of the game at every move, which is a
// few thousand positions.

#include "engine/classic.hpp"
#include "engine/classic_grid.hpp"

namespace ttt::classic {

/// Minimax, with ties broken by the chance of beating a random player.
RuleChoice master_choice(Grid grid);

/// Expectimax for the opponent: the moves after which a random player wins most often.
RuleChoice playmate_choice(Grid grid);

}  // namespace ttt::classic
