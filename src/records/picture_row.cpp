#include "records/picture_row.hpp"

#include "records/line_content.hpp"
#include "rules/scanner.hpp"
#include "rules/shape.hpp"

namespace ttt::records {
namespace {

/// More than the largest picture has, with its row breaks.
constexpr std::size_t max_picture_cells = std::size_t{2} * Shape::max_cells;

bool take_bar(Scanner& text) { return text.take_any({"|", "│", "┃"}); }

std::optional<char> take_picture_cell(Scanner& text) {
  // U+FE0F asks for an emoji's coloured form.
  const auto take = [&](std::initializer_list<std::string_view> signs) {
    const bool is_taken = text.take_any(signs);
    if (is_taken) text.take("\ufe0f");
    return is_taken;
  };
  if (take({"x", "×", "✕", "✖", "❌", "●"})) return 'x';
  if (take({"o", "0", "○", "◯", "⭕"})) return 'o';
  if (take({".", "b", "+", "·", "⬜"})) return '.';
  if (take({"-", "_"})) return '-';
  return std::nullopt;
}

bool take_stroke(Scanner& text) { return text.take_any({"-", "=", "─", "━", "═", "—"}); }

bool take_joint(Scanner& text) {
  return text.take_any({"+", ":", "┼", "┌", "┬", "┐", "├", "┤", "└", "┴", "┘"});
}

/// Strokes that cannot be cells: they have joints, or are longer than one between two bars.
bool draws_rule(Scanner text) {
  bool has_dash = false;
  bool has_long_dash = false;
  bool has_bar = false;
  bool has_frame = false;
  for (text.skip_blanks(); !text.at_end(); text.skip_blanks()) {
    if (take_bar(text)) {
      has_bar = true;
    } else if (text.take("-")) {
      has_dash = true;
      has_long_dash = has_long_dash || text.rest().starts_with('-');
    } else if (take_stroke(text)) {
      has_dash = has_frame = true;
    } else if (take_joint(text)) {
      has_frame = true;
    } else {
      return false;
    }
  }
  return has_dash && (has_frame || (has_bar && has_long_dash));
}

void skip_row_number(Scanner& text) {
  Scanner ahead = text;
  ahead.skip_blanks();
  if (ahead.take_number().value_or(0) == 0) return;
  if (Scanner bar = ahead; ahead.at_word_end() || take_bar(bar)) text = ahead;
}

/// One cell or a gap on each side of every bar.
std::optional<PictureRow> read_barred_row(Scanner text) {
  PictureRow row;
  do {
    text.skip_blanks();
    row.cells += take_picture_cell(text).value_or(' ');
    skip_row_number(text);
    text.skip_blanks();
  } while (row.cells.size() < max_picture_cells && take_bar(text));
  return text.at_end() ? std::optional(row) : std::nullopt;
}

void skip_quotes_and_separators(Scanner& text) {
  text.skip_separators();
  while (text.take_any({"\"", "'", "[", "]"})) text.skip_separators();
}

/// Takes a word if all of it is cells.
bool take_word_of_cells(Scanner& text, std::string& cells) {
  Scanner ahead = text;
  std::string word;
  while (word.size() < max_picture_cells) {
    const std::optional<char> cell = ahead.take("/") ? '/' : take_picture_cell(ahead);
    if (!cell) break;
    word += *cell;
  }
  const std::size_t left = ahead.rest().size();
  skip_quotes_and_separators(ahead);
  if (word.empty() || (left > 0 && ahead.rest().size() == left)) return false;
  cells += word;
  text = ahead;
  return true;
}

std::optional<PictureRow> read_plain_row(Scanner text) {
  PictureRow row;
  skip_quotes_and_separators(text);
  while (row.cells.size() < max_picture_cells && take_word_of_cells(text, row.cells)) {
  }
  if (row.cells.empty() || mentions_move(text.rest())) return std::nullopt;
  skip_row_number(text);
  row.has_label = !is_blank(text.rest());
  return row;
}

}  // namespace

std::optional<PictureRow> read_picture_row(std::string_view line) {
  Scanner text(without_comment(line));
  if (draws_rule(text)) return PictureRow{.cells = "", .is_rule = true};
  skip_row_number(text);
  std::optional<PictureRow> row = read_barred_row(text);
  if (!row || row->cells.size() == 1) row = read_plain_row(text);
  if (row && row->cells.size() < Shape::min_side) return std::nullopt;
  return row;
}

}  // namespace ttt::records
