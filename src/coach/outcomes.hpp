#pragma once

// The value of every legal move, for showing on the board.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/hint.hpp"

namespace ttt::coach {

/// How the playing engine ranks an unproved move among the moves of its position.
enum class Guess : std::uint8_t { Bad, Even, Good };

/// What marking a cell leads to, for the side to move.
struct Outcome {
  Cell cell;
  Value value = Value::Unknown;
  /// For a win or a loss, how many more marks the winner needs with the best play by both, if that
  /// is proved. A win counts the mark on `cell`.
  std::optional<int> moves{};
  /// Set if and only if the value is Unknown.
  std::optional<Guess> guess{};
  /// Whether to show it. Above 6x6 only the hint and the few that differ from the rest are shown.
  bool is_marked = true;
};

/// Above 6x6, at most this many cells are marked.
inline constexpr int max_marked_cells = 12;

struct Outcomes {
  /// Every legal cell, in reading order.
  std::vector<Outcome> cells;
  /// The hint to give while these are shown. No cell has a better value or guess than the hint's.
  Hint hint;
};

/// `position` is unfinished.
Outcomes outcomes(const Position& position, Roboto& roboto, Budget& budget);

}  // namespace ttt::coach
