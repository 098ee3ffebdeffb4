#pragma once

// The steps of the Learn path, and what counts as a right answer in each. The learner plays X.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/reasons.hpp"
#include "engine/game_engine.hpp"
#include "engine/solver/solver.hpp"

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
  BlockOpenRow,  ///< On 7x7/5, keep O from making such a row.
  ForcedWin,     ///< On 6x6/4 or 9x9/5, make threat after threat, up to a fork.
  // One for each of the other games. See variant_lessons.hpp.
  Vanishing,  ///< Finish a row that does not hold the oldest mark.
  Reverse,    ///< Make no row.
  Ultimate,   ///< Send O to a small board in which it cannot win the game.
};

struct Puzzle {
  Position position;
  MoveValues values;
  /// Every right answer, in reading order.
  std::vector<Cell> answers;
  /// The answer to show as the model, and the rows that illustrate it.
  Cell idea;
  std::vector<Row> rows;
};

/// Makes `position` a puzzle of `lesson`. Returns nothing unless the game is unfinished, is on a
/// board that suits the lesson and has X to move, every move is proved, and some move is right.
///
/// The right answers are the moves that keep the win or, in a lesson about defence, do not lose.
std::optional<Puzzle> puzzle_at(Lesson lesson, const Position& position);

/// The cells that a learner who follows the lesson's advice may choose. Empty in the two lessons
/// whose advice names no cell, Draw and ForcedWin.
std::vector<Cell> advised_cells(Lesson lesson, const Position& position);

/// Returns nothing unless every move is proved within `nodes`.
std::optional<MoveValues> prove_moves(const Position& position, Solver& solver,
                                      std::uint64_t nodes);

/// The cells whose value is `least` or better.
std::vector<Cell> cells_worth(Value least, const MoveValues& values);

/// A small solver with empty tables. With node budgets, it makes a puzzle the same on every device
/// and independent of earlier searches.
Solver fresh_solver();

/// The budget of one solver call on a puzzle. It is well above what any generated puzzle needs.
inline constexpr std::uint64_t nodes_for_a_puzzle = 60'000;

}  // namespace ttt::coach
