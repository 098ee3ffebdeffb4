#pragma once

// The best move and the reason for it: the fastest win, else a move that keeps the draw, else the
// longest resistance. Among equals, the one with the most to teach. An immediate win is always the
// hint, and after that a block, even in a lost position.

#include <vector>

#include "coach/reasons.hpp"
#include "engine/roboto.hpp"

namespace ttt::coach {

struct Hint {
  Cell cell;
  /// Of the position, and so of the move. If it is unknown, the move is the playing engine's.
  Value value = Value::Unknown;
  Reason reason = Reason::Good;
  std::vector<Row> rows;
};

/// `position` is unfinished. A known value is always kept, but if the budget runs out the win may
/// not be the fastest, nor the resistance the longest.
Hint hint(const Position& position, Roboto& roboto, Budget& budget);

/// The same where the solver has had its say. If the value is unknown, `solution.best` is the hint.
Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget);

}  // namespace ttt::coach
