#pragma once

// Example positions for "How Roboto thinks", which shows the rules of the 3x3 levels one by one.

#include <optional>
#include <vector>

#include "coach/outcomes.hpp"
#include "coach/reasons.hpp"
#include "engine/classic.hpp"

namespace ttt::coach {

/// A 3x3 position, O to move, in which one rule decides a level's move.
struct RuleExample {
  Position position;
  /// Every cell that the rule allows, and the one that Roboto chose.
  std::vector<Cell> cells;
  Cell chosen;
  std::vector<Row> rows;
  /// Easy has not seen X's row this time, and plays elsewhere.
  bool overlooks = false;
  /// For Master's rules: the moves of O's that the rule compares.
  std::vector<Outcome> outcomes{};
  /// For the trap: the replies to `chosen` that lose for X.
  std::vector<Outcome> slips{};
};

/// Lets the level play random positions until `rule` decides. Returns nothing if the level does not
/// have that rule.
std::optional<RuleExample> example_of(Level level, Rule rule, Random& random);

}  // namespace ttt::coach
