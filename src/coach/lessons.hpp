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
  /// The answer to show as the model, and the rows that illustrate it.
  Cell idea;
  std::vector<Row> rows;
};

/// Makes `position` a puzzle of `lesson`. Returns nothing unless the game is unfinished, is on one
/// of the lesson's boards, has X to move and has a right answer.
///
/// An immediate win, if there is one, is the only right answer. Otherwise the right answers are the
/// moves proved to keep the win or the draw or, in BlockOpenRow, the moves that leave O no fork.
std::optional<Puzzle> puzzle_at(Lesson lesson, const Position& position);

/// A small Roboto with empty tables. With node budgets, it makes a puzzle the same on every device
/// and independent of earlier searches.
Roboto fresh_roboto();

/// The budget of one solver call on a puzzle. It is well above what any generated puzzle needs.
inline constexpr std::uint64_t nodes_for_a_puzzle = 60'000;

}  // namespace ttt::coach
