#pragma once

// Confirms the facts behind the lessons and the examples of Roboto's rules. It has a board and a
// search of its own, and asks the solver only about quiet positions beyond 3x3.

#include <optional>
#include <string>
#include <vector>

#include "coach/reasons.hpp"
#include "engine/solver/solver.hpp"

namespace ttt::checker {

using Cells = std::vector<Cell>;

/// A square board as text, with `.` for an empty cell.
class Picture {
 public:
  explicit Picture(const Position& position);

  int side() const { return side_; }
  char at(Cell cell) const { return letters_[cell.row * side_ + cell.column]; }
  Picture with(Cell cell, char mark) const;

  /// These are all in reading order.
  Cells empty() const;
  /// Where `mark` would finish a row.
  Cells finishes(char mark) const;
  /// Where `mark` would leave two or more cells to finish on.
  Cells forks(char mark) const;

  bool has_won(char mark) const;
  /// Every row of the winning length.
  const std::vector<Cells>& rows() const;
  int count(const Cells& cells, char letter) const;

  /// The same for all eight turned and mirrored forms of a board.
  std::string canonical() const;
  const std::string& letters() const { return letters_; }

 private:
  int side_;
  int line_length_;
  std::string letters_;
};

/// What a move leads to for its maker, with the best play by both.
struct Fate {
  Value value = Value::Draw;
  /// How many more marks the winner needs, counting this move if it is the winner's.
  int marks = 0;
};

/// By plain minimax, so only for 3x3.
Fate fate_of(const Picture& picture, Cell cell, char mover);

/// The value of `cell` for X, who is to move, on any of the lessons' boards.
Value value_of(const Position& position, Cell cell);

bool holds(const Cells& cells, Cell cell);

}  // namespace ttt::checker
