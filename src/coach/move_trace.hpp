#pragma once

// One move of the classic game, with the steps that it went through, for Roboto's lab.

#include <cstdint>
#include <vector>

#include "engine/classic.hpp"

namespace ttt::coach {

/// The parts of the rules that a move passes, in order.
enum class MoveStep : std::uint8_t {
  /// Whether the move is legal. If not, no other step runs.
  Check,
  Turn,
  Place,
  /// Whether the mark makes a row. If so, the game ends here.
  Row,
  /// Whether the board is full.
  Full,
};

struct MoveTrace {
  /// As it was, if the move was refused.
  Position after;
  std::vector<MoveStep> steps;
  /// Of Roboto's move: the rules that it tried. The last one decided, and offered `cells`.
  std::vector<Rule> rules{};
  std::vector<Cell> cells{};
};

MoveTrace trace_tap(const Position& position, Cell cell);

/// `position` must be unfinished.
MoveTrace trace_roboto(const Position& position, Level level, Random& random);

}  // namespace ttt::coach
