#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/bits.hpp"
#include "rules/board.hpp"

namespace ttt::solver {

/// Where each cell goes when the board is turned or mirrored.
using Symmetry = std::vector<int>;

/// A board as the solver sees it. A line is open to a side while the other has no mark on it, and
/// its empty cells are its gaps. For each side and number of gaps the field keeps the set of open
/// lines, so a move is a few operations on words whatever the line length.
///
/// No line may be complete: a search stops one move before that.
class LineBoard {
 public:
  explicit LineBoard(Shape shape);

  /// `board` has this field's shape.
  void set_up(const Board& board);
  void play(int cell, Mark mark);
  /// Takes back the last move, which was on `cell`.
  void undo(int cell);

  Shape shape() const { return shape_; }
  const CellSet& empty() const { return empty_; }
  /// Two bits a cell, X then O; the word that holds `spare_bit` has room for three more.
  std::span<const Bits> marks() const { return marks_; }
  static int mark_bit(int cell, Mark mark) { return 2 * cell + static_cast<int>(mark); }
  int spare_bit() const { return 2 * shape_.cell_count(); }
  bool holds(int cell, Mark mark) const;

  /// The gaps of the lines that `mark` can fill with exactly `missing` more marks.
  CellSet gaps(Mark mark, int missing) const;
  /// The same for the lines through `cell` alone, and without that cell.
  CellSet gaps_beside(int cell, Mark mark, int missing) const;
  /// How many such lines pass through `cell`.
  int lines_through(int cell, Mark mark, int missing) const;

  int open_line_count(Mark mark) const;
  /// The cells of each line open to `mark`, marked or not.
  std::vector<const CellSet*> open_lines(Mark mark) const;

  /// How much `cell` matters to either side: each open line through it counts, twice as much for
  /// each mark that it holds.
  int move_weight(int cell) const;

  /// Whether another empty cell lies on every line through `cell` that is open to either side. Of
  /// cells on just the same lines, the first dominates the rest.
  bool is_dominated(int cell) const;

  /// The board's symmetries, the identity aside.
  const std::vector<Symmetry>& symmetries() const { return symmetries_; }
  bool is_unchanged_by(const Symmetry& symmetry) const;

 private:
  /// Up to 64 lines, as the sets of those open to each side with 1, 2, ... gaps.
  using LineGroup = std::array<std::array<Bits, Shape::max_line_length>, 2>;

  Bits open(int group, Mark mark, int missing) const {
    return history_[now_ + group][static_cast<int>(mark)][missing - 1];
  }
  Bits open(int group, Mark mark) const;
  Bits open(int group) const { return open(group, Mark::X) | open(group, Mark::O); }
  Bits through(int cell, int group) const { return through_[cell * group_count_ + group]; }
  bool lies_on_lines_of(int cell, int other_cell) const;

  Shape shape_;
  std::vector<CellSet> lines_;
  int group_count_ = 0;
  std::vector<Bits> through_;
  std::vector<Symmetry> symmetries_;

  CellSet empty_;
  std::vector<Bits> marks_;
  /// The groups after each move so far; the latest start at `now_`.
  std::vector<LineGroup> history_;
  int now_ = 0;
};

}  // namespace ttt::solver
