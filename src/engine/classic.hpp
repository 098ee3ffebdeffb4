#pragma once

// The levels on 3x3, three in a row. A level is an ordered list of rules (`rules_of`), and the
// first rule that offers a cell decides the move. docs/engine.md describes each level.
// Master's and Playmate's rules come from a search: see classic_search.hpp.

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
  /// Master cannot win, and its safest moves all have the same chance against a random player.
  NeverLose,
  /// Master cannot win, and picks the safest moves with the best chance against a random player.
  Trap,
  /// Playmate could win, and plays elsewhere.
  HoldBack,
  /// Playmate could block, and plays elsewhere.
  LeaveOpen,
  /// Playmate picks the moves after which a random player wins most often.
  MakeRoom,
  /// Every move of Playmate's wins, or every move blocks.
  NoChoice,
};

/// The level's rules, in the order in which it tries them.
std::span<const Rule> rules_of(Level level);

/// The rule that decides a move, and the cells that it offers.
struct RuleChoice {
  Rule rule;
  /// Never empty, and in reading order. The level picks one of them uniformly at random.
  std::vector<Cell> cells;
};

/// `position` must be unfinished and on the classic board. Only Easy uses `random`.
RuleChoice classic_choice(const Position& position, Level level, Random& random);

}  // namespace ttt
