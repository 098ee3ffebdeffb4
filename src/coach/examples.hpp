#pragma once

// Example positions for "How Roboto thinks", which shows the rules of the 3x3 levels one by one.

#include <optional>
#include <vector>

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
};

/// Lets the level play random positions until `rule` decides. Returns nothing if the level does not
/// have that rule.
std::optional<RuleExample> example_of(Level level, Rule rule, Random& random);

}  // namespace ttt::coach
