#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ttt::records {

/// One line of a picture.
struct PictureRow {
  /// `x`, `o`, and for an empty cell `-` if it is drawn with a dash, a blank if it is only a gap
  /// beside a bar, and else `.`. A `/` parts two rows.
  std::string cells;
  /// Words follow the cells, as in a table of positions.
  bool has_label = false;
  /// It is a line between two rows, such as `---+---+---`.
  bool is_rule = false;

  /// Such as `-----` or `-|-|-`, which only the other rows can tell from a row of empty cells.
  bool may_be_rule() const { return cells.find_first_not_of("- ") == std::string::npos; }
};

/// Nothing unless the line draws a rule, or at least three cells. A row's number is left out.
std::optional<PictureRow> read_picture_row(std::string_view line);

}  // namespace ttt::records
