#pragma once

// The best move and the reason for it: the fastest win, else a move that keeps the draw, else the
// longest resistance. Ties go to the most instructive move (reasons.hpp). An immediate win is
// always the hint, and after that a block, even in a lost position.

#include <vector>

#include "coach/reasons.hpp"
#include "engine/roboto.hpp"

namespace ttt::coach {

struct Hint {
  Cell cell;
  /// The position's value, which the move keeps. If it is Unknown, the playing engine chose the
  /// move.
  Value value = Value::Unknown;
  Reason reason = Reason::Good;
  std::vector<Row> rows;
};

/// `position` is unfinished. A known value is always kept, but if the budget runs out the win may
/// not be the fastest, nor the resistance the longest.
Hint hint(const Position& position, Roboto& roboto, Budget& budget);

/// Like `hint`, for a caller that already has a `solution`. If its value is Unknown, the hint is
/// `solution.best`.
Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget);

}  // namespace ttt::coach
