#pragma once

// The steps of the Learn path, and what counts as a right answer in each. The learner plays X.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/reasons.hpp"
#include "engine/roboto.hpp"

namespace ttt::coach {

enum class Lesson : std::uint8_t {
  Row,           ///< Finish three in a row.
  Win,           ///< The same on a busier board, where blocking is often the temptation.
  Block,         ///< Stop O's row.
  Fork,          ///< Make two threats at once.
  BlockFork,     ///< Keep O from forking.
  Opening,       ///< Choose a first move or two that do not lose.
  Draw,          ///< Hold Master to a draw, to the end of the game.
  OpenRow,       ///< On 6x6/4, make a three that is open at both ends.
  BlockOpenRow,  ///< On 6x6/4 or 9x9/5, keep O from making such a row.
  ForcedWin,     ///< On 6x6/4 or 9x9/5, win by threat after threat, to the end of the game.
};

struct Puzzle {
  Position position;
  /// Every right answer, in reading order.
  std::vector<Cell> answers;
  /// One of them, and the rows that show the lesson's idea.
  Cell idea;
  std::vector<Row> rows;
};

/// The question that `lesson` asks of a position. There is none unless the game is unfinished, on
/// one of the lesson's boards, with X to move and something right to play.
///
/// An immediate win, if there is one, is the only right answer. Otherwise the right ones are those
/// proved to keep the win or the draw; against an open row, those that leave O no fork.
std::optional<Puzzle> puzzle_at(Lesson lesson, const Position& position);

/// A small Roboto that remembers nothing. With it and budgets of nodes, a puzzle is the same on
/// every device, whatever was asked before.
Roboto fresh_roboto();

/// For one question to the solver about a puzzle: well above what any generated puzzle needs.
inline constexpr std::uint64_t nodes_for_a_puzzle = 60'000;

}  // namespace ttt::coach
