#pragma once

// Finds the position among the columns of a line. Commas, semicolons and tabs separate moves as
// well as columns, so a column is set aside only where it cannot be meant as a move.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "host/columns.hpp"
#include "rules/result.hpp"

namespace ttt {

struct TableRow {
  std::string position;
  /// The other columns, in their order.
  Columns notes{};
};

inline constexpr const char* unclear_position_column =
    "the headings do not say which column holds the position; call that column position, or start "
    "the headings with # if each row is one game";

/// A row of headings, one of which names the column of positions.
class Headings {
 public:
  static std::optional<Headings> read(std::string_view line);

  std::size_t count() const { return count_; }
  /// `line` still has its comment, since a `#` in another column, as in `Game #1`, starts none.
  Result<TableRow, std::string> split(std::string_view line) const;

  friend bool operator==(const Headings&, const Headings&) = default;

 private:
  Columns columns_of(std::string_view line) const;

  std::string separator_;
  std::size_t count_ = 0;
  std::size_t position_column_ = 0;
  std::optional<std::size_t> board_column_;
  /// The heading may also mean something else: `game` can be a name, and `board` only a size.
  bool is_vague_ = false;
};

/// Splits a line by what its columns hold. If that is unclear, the whole line is the position.
TableRow split_without_headings(std::string_view line);

}  // namespace ttt
