#pragma once

// The rules of all four games once more, as plainly as they can be written. It shares no code with
// the core: it takes only a position's game and moves, and replays them.

#include <map>
#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace ttt {

struct NaiveVerdict {
  std::map<Cell, Mark> marks;
  std::optional<Mark> winner;
  /// In reading order. Empty once the game is finished.
  std::vector<Cell> legal_cells;
  /// Finished, or drawn early.
  bool is_over = false;
};

NaiveVerdict naive_verdict(const Position& position);

}  // namespace ttt
