#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/line.hpp"
#include "rules/mark.hpp"
#include "rules/shape.hpp"

namespace ttt {

/// Which mark is on each cell. A board finds lines; whose turn it is belongs to Position.
/// Every cell passed in must be on the board.
class Board {
 public:
  explicit Board(Shape shape) : shape_(shape) {}

  Shape shape() const { return shape_; }
  std::optional<Mark> at(Cell cell) const { return marks_[shape_.index_of(cell)]; }
  int mark_count() const { return mark_count_; }
  bool is_full() const { return mark_count_ == shape_.cell_count(); }

  /// In reading order.
  std::vector<Cell> empty_cells() const;

  /// `cell` must be empty.
  void place(Cell cell, Mark mark);
  /// `cell` must hold a mark.
  void erase(Cell cell);

  /// Whether `mark` on `cell` makes a row of the winning length or longer. The cell's current
  /// content is ignored.
  bool completes_line(Cell cell, Mark mark) const;

  /// The rows that `mark` on `cell` makes, each at its whole length.
  std::vector<Line> completed_lines(Cell cell, Mark mark) const;

  /// Whether some line does not yet hold both marks, so that somebody could still win.
  bool has_open_line() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  /// The unbroken row of `mark` through `cell`, counting that cell as one of them.
  Line run_through(Cell cell, Direction direction, Mark mark) const;

  Shape shape_;
  // #region board
  // Each cell holds X, O or nothing.
  using Content = std::optional<Mark>;
  std::array<Content, Shape::max_cells> marks_{};
  int mark_count_ = 0;
  // #endregion
};

}  // namespace ttt
