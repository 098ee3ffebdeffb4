#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/bits.hpp"
#include "rules/board.hpp"

namespace ttt::solver {

/// A rotation or reflection of the board, as the image of each cell.
using Symmetry = std::vector<int>;

/// The solver's board, indexed by lines. A line is open to a side while the other side has no mark
/// on it, and its empty cells are its gaps. For each side and number of gaps the board keeps a
/// bitset of the open lines, so a move costs a few word operations whatever the line length.
///
/// No line may be complete: a search must stop one move before that.
class LineBoard {
 public:
  explicit LineBoard(Shape shape);

  /// Copies the marks of `board`, which must have the same shape.
  void set_up(const Board& board);
  void play(int cell, Mark mark);
  /// Takes back the last move, which was on `cell`.
  void undo(int cell);

  Shape shape() const { return shape_; }
  const CellSet& empty() const { return empty_; }
  /// The position as an exact hash key, with two bits a cell. Three zero bits follow from
  /// `spare_bit`, which a caller may set in its own copy:
  ///
  ///     bit   0   1   2   3   ...   spare_bit  +1  +2
  ///         [ X   O ][ X   O ] ... [    0       0   0 ]
  ///          cell 0   cell 1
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

  /// A move ordering score. Each open line through `cell`, of either side, adds a weight that
  /// doubles with each mark on the line.
  int move_weight(int cell) const;

  /// Whether another empty cell lies on every open line through `cell`, of either side, and so is
  /// at least as good a move. Among cells on exactly the same lines, the first dominates the rest.
  bool is_dominated(int cell) const;

  /// The board's symmetries, the identity aside.
  const std::vector<Symmetry>& symmetries() const { return symmetries_; }
  bool is_unchanged_by(const Symmetry& symmetry) const;

 private:
  /// The state of up to 64 lines. Bit n of `group[mark][gaps - 1]` says that line n of the group is
  /// open to `mark` and has that many gaps.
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
  /// A stack with a copy of all groups for each move played. The current ones start at `now_`.
  std::vector<LineGroup> history_;
  int now_ = 0;
};

}  // namespace ttt::solver
