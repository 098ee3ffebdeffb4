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

#include <cstdint>
#include <span>
#include <vector>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

enum class Rule : std::uint8_t {
  Any,
  Win,
  SometimesBlock,
  Block,
  Fork,
  Centre,
  Corner,
  Edge,
  FastestWin,
  /// Where Master cannot win, and the moves that hold out best are all equally good traps.
  NeverLose,
  /// Where some of those moves give the opponent more ways to go wrong than others.
  Trap,
};

/// In the order in which the level tries them.
std::span<const Rule> rules_of(Level level);

/// The rule that decides a move, and the cells that it offers.
struct RuleChoice {
  Rule rule;
  /// The level picks among them with equal chances. In reading order; never none.
  std::vector<Cell> cells;
};

/// `position` is an unfinished one on the classic board. Only Easy draws from `random`.
RuleChoice classic_choice(const Position& position, Level level, Random& random);

}  // namespace ttt
