#pragma once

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

/// Found by letting the level play random positions. There is none if the rule is not the level's.
std::optional<RuleExample> example_of(Level level, Rule rule, Random& random);

}  // namespace ttt::coach
