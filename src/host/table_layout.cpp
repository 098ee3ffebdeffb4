#include "host/table_layout.hpp"

#include <algorithm>
#include <initializer_list>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "host/position_text.hpp"
#include "records/line_content.hpp"
#include "rules/scanner.hpp"

namespace ttt {
namespace {

/// The column with the earliest of `names` that any has, in the singular or the plural.
std::optional<std::size_t> find_heading(const Columns& headings,
                                        std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (std::size_t index = 0; index < headings.size(); ++index) {
      Scanner text(headings[index]);
      text.skip_blanks();
      if (!text.take(name)) continue;
      text.take("s");
      text.skip_blanks();
      if (text.at_end()) return index;
    }
  }
  return std::nullopt;
}

/// Whether a column beside `position` can be left out without changing what its writer meant.
bool is_note(std::string_view column, std::string_view position) {
  if (starts_with_notation(column)) return false;
  if (mentions_larger_board(column) && !starts_with_board(position)) return false;
  // Spreadsheets put no space after a separator, but a sentence does: "a1 b1, and then c3".
  return !column.starts_with(' ') || !mentions_move(column);
}

/// Moves a value such as `win`, and all that follows it, into the notes.
void set_value_aside(Columns& columns, Columns& notes) {
  if (columns.empty() || !starts_with_notation(columns[0])) return;
  const auto value = std::ranges::find_if(columns, starts_with_value);
  const auto names_board = [](const std::string& column) {
    return starts_with_board(column) || mentions_larger_board(column);
  };
  if (!starts_with_board(columns[0]) && std::any_of(value, columns.end(), names_board)) return;
  notes.assign(value, columns.end());
  columns.erase(value, columns.end());
}

/// Moves the columns of words at either end into the notes, if one column has all the moves.
void set_words_aside(Columns& columns, Columns& notes) {
  const auto first = std::ranges::find_if_not(columns, is_prose);
  const auto last = std::find_if(first, columns.end(), is_prose);
  const Columns position(first, last);
  if (position.empty() || !std::ranges::all_of(position, starts_with_notation) ||
      std::ranges::count_if(position, holds_moves) > 1) {
    return;
  }
  const auto is_own_note = [&](const std::string& column) { return is_note(column, position[0]); };
  if (std::any_of(columns.begin(), first, mentions_move) ||
      !std::all_of(columns.begin(), first, is_own_note) ||
      !std::all_of(last, columns.end(), is_own_note)) {
    return;
  }
  notes.insert(notes.begin(), last, columns.end());
  notes.insert(notes.begin(), columns.begin(), first);
  columns = position;
}

}  // namespace

std::optional<Headings> Headings::read(std::string_view line) {
  if (starts_with_notation(line) || mentions_move(line) || mentions_larger_board(line)) {
    return std::nullopt;
  }
  Headings headings;
  const std::size_t first_separator = line.find_first_of(any_column_separator);
  headings.separator_ = line.substr(std::min(first_separator, line.size()), 1);
  const Columns names = headings.columns_of(line);
  headings.count_ = names.size();

  std::optional<std::size_t> position = find_heading(names, {"position", "notation", "moves"});
  headings.is_vague_ = !position;
  if (!position) position = find_heading(names, {"opening", "game", "board"});
  if (!position) return std::nullopt;
  headings.position_column_ = *position;
  const std::optional<std::size_t> board = find_heading(names, {"board", "size", "board size"});
  if (board != position) headings.board_column_ = board;
  return headings;
}

Result<TableRow, std::string> Headings::split(std::string_view line) const {
  Columns columns = columns_of(line);
  if (columns.size() > count_) columns = columns_of(without_comment(line));
  if (columns.size() > count_) {
    return fmt::format(
        "there are {} columns but {} headings; put double quotes around a column that holds a "
        "separator",
        columns.size(), count_);
  }
  columns.resize(count_);

  TableRow row{std::string(without_comment(columns[position_column_]))};
  if (is_blank(row.position)) return std::string("the column of positions is empty");
  for (std::size_t index = 0; index < count_; ++index) {
    const std::string column(without_comment(columns[index]));
    if (index == position_column_ || is_blank(column)) continue;
    if (is_vague_ && holds_moves(column)) return std::string(unclear_position_column);
    const bool is_board = index == board_column_ || read_board_option(column);
    if (!is_board || starts_with_board(row.position)) {
      row.notes.push_back(column);
    } else if (const auto board = read_board_option(column); !board) {
      return board.error();
    } else if (!later_move_number(row.position)) {
      row.position.insert(0, column + ' ');
    }
  }
  return row;
}

Columns Headings::columns_of(std::string_view line) const {
  Columns columns = split_columns(line, separator_);
  while (!columns.empty() && is_blank(columns.back())) columns.pop_back();
  return columns;
}

TableRow split_without_headings(std::string_view line) {
  Columns columns = filled_columns(line);
  Columns notes;
  set_value_aside(columns, notes);
  set_words_aside(columns, notes);
  if (!notes.empty()) return {fmt::to_string(fmt::join(columns, ",")), notes};

  std::string whole(line);
  std::ranges::replace(whole, '"', ' ');
  return {whole};
}

}  // namespace ttt
