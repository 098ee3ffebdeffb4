#pragma once

// The best move and the reason for it: the fastest win, else a move that keeps the draw, else the
// longest resistance. Ties go to the most instructive move (reasons.hpp). An immediate win is
// always the hint, and after that, in the standard game, a block, even in a lost position.

#include <cstdint>
#include <vector>

#include "coach/reasons.hpp"
#include "engine/roboto.hpp"

namespace ttt::coach {

/// What may truthfully be said of a hint. Each has one sentence in each front end.
enum class HintMessage : std::uint8_t {
  // The Reason of the same name, in a position that is won or drawn. Block also where the value is
  // unknown, since every other move loses at once.
  Win,
  Block,
  Fork,
  ForcedWin,
  BlockFork,
  Threat,
  Good,
  // Nothing is proved.
  GuessBlockFork,
  GuessThreat,
  Guess,
  // The position is lost.
  TwoThreats,  ///< The opponent has two cells to finish on.
  LateBlock,   ///< The move blocks the only threat, in vain.
  ForkComing,  ///< The opponent forks after the move.
  Resist,      ///< No move holds out longer.
  Lost,        ///< It is not known which move holds out longest.
  // The other games' own reasons, in a position that is won or drawn.
  AvoidRow,
  Mirror,    ///< The mover has the middle, and answers across it. The Reason is Good.
  OnlyDraw,  ///< Every other move loses. The Reason is Good.
  Squeeze,
  BlockerVanishes,
  RowVanishes,
  WinGame,  ///< In Ultimate, where a game can also be won without a row.
  // Ultimate's, where nothing is proved.
  GuessTakeBoard,
  GuessSaveBoard,
  GuessSafeSend,
};

struct Hint {
  Cell cell;
  /// The position's value, which the move keeps. If it is Unknown, the playing engine chose the
  /// move.
  Value value = Value::Unknown;
  Reason reason = Reason::Good;
  std::vector<Row> rows;
  HintMessage message = HintMessage::Guess;
  /// The rows that show `message`: in a lost position the opponent's threats, and otherwise `rows`.
  std::vector<Row> drawing{};
};

/// `position` is unfinished. A known value is always kept, but if the budget runs out the win may
/// not be the fastest, nor the resistance the longest.
Hint hint(const Position& position, Roboto& roboto, Budget& budget);

/// Like `hint`, for a caller that already has a `solution` in the standard game. If its value is
/// Unknown, the hint is `solution.best`.
Hint hint_from(const Position& position, Solution solution, Solver& solver, Budget& budget);

}  // namespace ttt::coach
