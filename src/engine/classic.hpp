#pragma once

// The five levels on 3x3, three in a row. Each takes the first of its rules that offers a cell.
//
//     Beginner  any cell
//     Easy      win; block, half of the time; any other cell
//     Medium    win; block; any cell
//     Hard      win; block; fork; centre; corner; edge
//     Master    the fastest win, else a draw, else the slowest loss; among those, the best exact
//               chance of beating a player who moves at random
//
// Master searches the whole game afresh at each move, which visits a few thousand positions.

#include <vector>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The cells among which `level` picks with equal chances, in reading order; never none.
/// `position` is an unfinished one on the classic board. Only Easy draws from `random`.
std::vector<Cell> classic_choices(const Position& position, Level level, Random& random);

}  // namespace ttt
