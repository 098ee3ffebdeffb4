#pragma once

// Reference implementations for the coach's tests. They share no code with it or the solver, and
// use no cut-offs: every move is tried, and rows are counted cell by cell.

#include <string>
#include <vector>

#include "coach/reasons.hpp"
#include "engine/solver/solver.hpp"
#include "rules/random.hpp"

namespace ttt::naive {

/// The empty cells where `mark` would finish a line, in reading order.
std::vector<Cell> finishes(const Board& board, Mark mark);
/// Those where it would leave two or more cells to finish on.
std::vector<Cell> forks(const Board& board, Mark mark);

/// The reason for a move by the definitions in docs/coach.md.
std::string reason_for(const Position& position, Cell cell, Value value);

/// How many cells of the row are empty; -1 if it holds the other side's mark or is too short.
int gaps_in(const coach::Row& row, const Board& board);

/// Whether `attacker` can force a win with at most `marks` more marks.
bool wins_within(const Position& position, Mark attacker, int marks);

/// The end of a game with the best play, for the side to move.
struct Ending {
  Value value = Value::Draw;
  /// How many more marks the winner needs; 0 in a draw.
  int marks = 0;

  friend bool operator==(Ending, Ending) = default;
};

/// By plain minimax, so only for a few empty cells. The position may be finished.
Ending ending_of(const Position& position);
/// The same if the side to move plays `move`, still for that side.
Ending ending_after(const Position& position, Move move);

/// A game of `turns` random moves, some of them passes, or fewer if it ends first.
Position random_game(Shape shape, int turns, Random& random);

}  // namespace ttt::naive
