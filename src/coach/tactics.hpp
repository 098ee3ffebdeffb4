#pragma once

// What one or two marks decide: wins, blocks and forks. These take microseconds, so the coach knows
// them however small its budget is.

#include <optional>

#include "engine/solver/line_board.hpp"
#include "engine/solver/solver.hpp"

namespace ttt::coach {

/// For an unfinished position. It can follow a game move by move.
class Tactics {
 public:
  explicit Tactics(const Position& position);

  /// The move must not finish a line.
  void play(Move move);

  /// The first cell where the side to move finishes a line.
  std::optional<Cell> win() const { return finishing_cell(mover_); }
  /// The first cell where the opponent would finish one.
  std::optional<Cell> block() const { return finishing_cell(other(mover_)); }
  /// A cell that wins by leaving two cells to finish on, if the side to move has no win at once.
  std::optional<Cell> fork() const;

  /// The value of marking the empty `cell`, if that wins, forks or fills the board, or lets the
  /// opponent win or fork. Otherwise Unknown.
  Value value_of(Cell cell);

  /// The position's value and its move, as far as a win, a block or a fork decides them.
  Solution solve();

 private:
  std::optional<Cell> finishing_cell(Mark mark) const;
  std::optional<Cell> fork_of(Mark mark) const;

  solver::LineBoard board_;
  Mark mover_;
};

}  // namespace ttt::coach
