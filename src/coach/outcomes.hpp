#pragma once

// The value of every legal move, for showing on the board.

#include <optional>
#include <vector>

#include "coach/estimate.hpp"

namespace ttt::coach {

/// What marking a cell leads to, for the side to move.
struct Outcome {
  Cell cell;
  Value value = Value::Unknown;
  /// For a win or a loss, how many more marks the winner needs with the best play by both, if that
  /// is proved. A win counts the mark on `cell`.
  std::optional<int> moves{};
  /// Set if and only if the value is Unknown.
  std::optional<Guess> guess{};
};

/// For every empty cell of an unfinished position, in reading order.
std::vector<Outcome> outcomes(const Position& position, Roboto& roboto, Budget& budget);

}  // namespace ttt::coach
