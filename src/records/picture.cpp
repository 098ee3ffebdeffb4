#include "records/picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "records/picture_row.hpp"
#include "rules/scanner.hpp"

namespace ttt::records {
namespace {

/// The cells of each row.
using Grid = std::vector<std::string>;

/// The largest board, with a rule above each row and one below the last.
constexpr std::size_t max_picture_lines = 2 * Shape::max_side + 1;

bool is_even(const Grid& grid) {
  const auto is_as_wide = [&](const std::string& row) { return row.size() == grid[0].size(); };
  return std::ssize(grid) >= Shape::min_side && std::ranges::all_of(grid, is_as_wide);
}

/// How wide a picture of `height` rows should be.
std::size_t expected_width(std::size_t height, const std::optional<Position>& board) {
  const bool is_board = board && static_cast<std::size_t>(board->shape().height()) == height;
  return is_board ? board->shape().width() : height;
}

bool is_board_of(const Grid& grid, const std::optional<Position>& board) {
  return is_even(grid) &&
         (grid[0].size() == grid.size() || grid[0].size() == expected_width(grid.size(), board));
}

/// A border of bars leaves a gap before the first cell of each row, and after the last.
Grid without_border(Grid grid, const std::optional<Position>& board) {
  if (!is_even(grid)) return grid;
  for (const bool is_left : {true, false}) {
    const std::size_t column = is_left ? 0 : grid[0].size() - 1;
    const auto has_gap = [&](const std::string& row) { return row[column] == ' '; };
    if (grid[0].size() > expected_width(grid.size(), board) && std::ranges::all_of(grid, has_gap)) {
      for (std::string& row : grid) row.erase(column, 1);
    }
  }
  return grid;
}

/// The rows of a picture that is all on one line, or none.
Grid split_line(std::string cells, const std::optional<Position>& board) {
  Grid grid(1);
  if (cells.find('/') != std::string::npos) {
    if (cells.back() == '/') cells.pop_back();
    for (const char cell : cells) {
      if (cell == '/') grid.emplace_back();
      if (cell != '/') grid.back() += cell;
    }
    return grid;
  }
  const bool is_board = board && board->shape().cell_count() == std::ssize(cells);
  // A tenth cell is a label, such as the winner.
  if (cells.size() == 10) cells.pop_back();
  std::size_t width = is_board ? board->shape().width() : Shape::min_side;
  while (!is_board && width * width < cells.size()) ++width;
  if (!is_board && width * width != cells.size()) return {};
  grid.resize(cells.size() / width);
  for (std::size_t row = 0; row < grid.size(); ++row) grid[row] = cells.substr(row * width, width);
  return grid;
}

Draft draft_of(const Grid& grid, int line, const std::optional<Position>& board) {
  Draft draft{.line = line};
  if (!is_even(grid)) {
    draft.fail({RecordFault::UnevenPicture, line});
    return draft;
  }
  const auto width = static_cast<int>(grid[0].size());
  draft.set_size(width, static_cast<int>(grid.size()), board, std::nullopt);
  for (int row = 0; row < std::ssize(grid); ++row) {
    for (int column = 0; column < width; ++column) {
      if (grid[row][column] == 'x') draft.set_up.push_back({{column, row}, Mark::X});
      if (grid[row][column] == 'o') draft.set_up.push_back({{column, row}, Mark::O});
    }
  }
  return draft;
}

/// Whether each row is a position of its own. Nine rows of nine cells could also be one board, but
/// then some row would hardly fail to be empty or uneven in its counts.
bool is_list_of_pictures(const std::vector<PictureRow>& rows, const Grid& grid,
                         const std::optional<Position>& board) {
  const auto could_be_played = [](const PictureRow& row) {
    const auto xs = std::ranges::count(row.cells, 'x');
    return xs > 0 && std::abs(xs - std::ranges::count(row.cells, 'o')) <= 1;
  };
  if (split_line(rows[0].cells, board).empty()) return false;
  if (rows.size() == 1 || rows[0].cells.find('/') != std::string::npos) return true;
  if (board && board->shape().width() == std::ssize(rows[0].cells)) return false;
  const auto playable = std::ranges::count_if(rows, could_be_played);
  // The rows of a large board are no list, even if one of them is missing.
  return is_board_of(grid, board) ? playable == std::ssize(rows) : 2 * playable >= std::ssize(rows);
}

Grid grid_of(const std::vector<PictureRow>& rows, const std::optional<Position>& board) {
  Grid all;
  Grid between_rules;
  bool has_rules = true;
  // A rule above the first row is wider than that row.
  const std::size_t first_row =
      rows.size() > 1 && rows[0].cells.size() > rows[1].cells.size() ? 1 : 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    all.push_back(rows[index].cells);
    if (index % 2 == first_row) between_rules.push_back(rows[index].cells);
    if (index % 2 != first_row && !rows[index].may_be_rule()) has_rules = false;
  }
  all = without_border(all, board);
  between_rules = without_border(between_rules, board);
  return has_rules && !is_board_of(all, board) && is_board_of(between_rules, board) ? between_rules
                                                                                    : all;
}

bool is_column_letters(std::string_view line) {
  Scanner text(line);
  int count = 0;
  for (int last = -1;; ++count) {
    text.skip_separators();
    while (text.take_any({"|", "│"})) text.skip_separators();
    if (text.at_end()) return count >= Shape::min_side;
    // Go's boards leave out the letter i.
    const std::optional<int> letter = text.take_letter();
    if (!letter || (*letter != last + 1 && *letter != 'j' - 'a')) return false;
    last = *letter;
  }
}

}  // namespace

bool is_picture_frame(std::string_view line) {
  const std::optional<PictureRow> row = read_picture_row(line);
  return (row && (row->is_rule || row->may_be_rule())) || is_column_letters(line);
}

std::optional<Draft> read_picture_line(NumberedLine line, const std::optional<Position>& board) {
  const std::optional<PictureRow> row = read_picture_row(line.text);
  if (!row || row->is_rule) return std::nullopt;
  const Grid grid = split_line(row->cells, board);
  if (grid.empty()) return std::nullopt;
  return draft_of(grid, line.number, board);
}

std::optional<Draft> take_picture(NumberedLine first, Lines& lines,
                                  const std::optional<Position>& board) {
  const std::optional<PictureRow> top = read_picture_row(first.text);
  if (!top || top->is_rule) return std::nullopt;
  if (top->has_label) return read_picture_line(first, board);

  std::vector<PictureRow> rows{*top};
  Lines end = lines;
  for (Lines ahead = lines; rows.size() <= max_picture_lines; end = ahead) {
    const std::optional<NumberedLine> line = ahead.next();
    const std::optional<PictureRow> row = line ? read_picture_row(line->text) : std::nullopt;
    if (!row) break;
    if (!row->is_rule) rows.push_back(*row);
  }
  if (rows.size() == 1 && top->may_be_rule() && top->cells.size() != 9) return std::nullopt;
  const Grid grid = grid_of(rows, board);
  if (is_list_of_pictures(rows, grid, board)) return read_picture_line(first, board);
  lines = end;
  return draft_of(grid, first.number, board);
}

}  // namespace ttt::records
