#include "cli/board_drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fmt/format.h>
#include <unistd.h>

#include "rules/notation.hpp"

namespace ttt {
namespace {

// ANSI escape codes for text styles.
constexpr std::string_view faint = "2";
constexpr std::string_view bold_cyan = "1;36";
constexpr std::string_view bold_yellow = "1;33";
constexpr std::string_view bold_red = "1;31";

std::string_view style_of(Mark mark) { return mark == Mark::X ? bold_cyan : bold_yellow; }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

class BoardRenderer {
 public:
  BoardRenderer(const Position& position, ColourMode colour_mode)
      : position_(position), colour_mode_(colour_mode) {
    for (const auto& lines : {position.winning_lines(), position.losing_lines()}) {
      for (const Line& line : lines)
        std::ranges::copy(line.cells(), std::back_inserter(row_cells_));
    }
  }

  std::string text() const {
    std::string letters = "   ";
    std::string rule = "    ";
    for (int column = 0; column < position_.shape().width(); ++column) {
      const bool has_line = has_line_before(column);
      letters += fmt::format("{:>{}}", static_cast<char>('a' + column), has_line ? 4 : 3);
      rule += has_line ? "┼───" : "───";
    }
    std::string text = styled(letters, faint) + '\n';
    for (int row = 0; row < position_.shape().height(); ++row) {
      if (has_line_before(row)) text += styled(rule, faint) + '\n';
      text += row_text(row) + '\n';
    }
    return text;
  }

 private:
  bool is_ultimate() const { return position_.rules().variant() == Variant::Ultimate; }

  /// Larger boards have dots in place of a grid, to fit in a terminal.
  bool has_grid() const {
    return !is_ultimate() && std::max(position_.shape().width(), position_.shape().height()) <= 9;
  }

  bool has_line_before(int row_or_column) const {
    return row_or_column > 0 && (has_grid() || (is_ultimate() && row_or_column % 3 == 0));
  }

  /// A won small board is one large X or O, made of small ones.
  std::string won_cell_text(Cell cell, Mark winner) const {
    const bool is_middle = cell.column % 3 == 1 && cell.row % 3 == 1;
    const bool is_on_diagonal = (cell.column % 3 + cell.row % 3) % 2 == 0;
    const bool is_drawn = winner == Mark::X ? is_on_diagonal : !is_middle;
    const std::string_view mark = is_drawn ? to_string(winner) : " ";
    if (std::ranges::count(row_cells_, cell) > 0)
      return styled(fmt::format("[{}]", mark), bold_red);
    return styled(fmt::format(" {} ", mark), style_of(winner));
  }

  std::string styled(const std::string& text, std::string_view style) const {
    return colour_mode_ == ColourMode::Colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text)
                                              : text;
  }

  std::string row_text(int row) const {
    std::string text = styled(fmt::format("{:>3} ", row + 1), faint);
    for (int column = 0; column < position_.shape().width(); ++column) {
      if (has_line_before(column)) text += styled("│", faint);
      text += cell_text({column, row});
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
  }

  std::string cell_text(Cell cell) const {
    const std::optional<Mark> mark = position_.board().at(cell);
    if (is_ultimate()) {
      const std::optional<Mark> winner = small_board(position_, small_board_of(cell)).winner;
      if (winner) return won_cell_text(cell, *winner);
      if (!position_.check(cell)) return " • ";
    }
    if (!mark) return has_grid() ? "   " : styled(" · ", faint);
    if (cell == position_.cell_to_vanish()) return styled(mark == Mark::X ? " x " : " o ", faint);
    if (std::ranges::count(row_cells_, cell) > 0) {
      return styled(fmt::format("[{}]", to_string(*mark)), bold_red);
    }
    const std::string text = cell == position_.last_cell() ? fmt::format("({})", to_string(*mark))
                                                           : fmt::format(" {} ", to_string(*mark));
    return styled(text, style_of(*mark));
  }

  const Position& position_;
  ColourMode colour_mode_;
  std::vector<Cell> row_cells_;
};

}  // namespace

ColourMode colour_mode_of_standard_output() {
  const bool is_terminal = ::isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb";
  return is_terminal && environment("NO_COLOR").empty() ? ColourMode::Colour : ColourMode::Plain;
}

std::string draw_board(const Position& position, ColourMode colour_mode) {
  return BoardRenderer(position, colour_mode).text();
}

}  // namespace ttt
