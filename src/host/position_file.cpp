#include "host/position_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "host/columns.hpp"
#include "host/failure.hpp"
#include "host/output.hpp"
#include "records/line_content.hpp"
#include "records/psq.hpp"
#include "records/reader.hpp"

namespace ttt {
namespace {

/// Text that cannot be decoded is no title, since it might name a board.
bool is_title(std::string_view line) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
  return is_prose(line) && is_utf8(line) && !mentions_move(line) &&
         !records::is_psq_heading(line) && std::ranges::none_of(line, is_control) &&
         std::ranges::none_of(split_columns(line), starts_with_notation);
}

}  // namespace

PositionFile::PositionFile(const std::string& path, const std::optional<BoardOption>& board)
    : path_(path),
      board_(board),
      file_(path == "-" ? Descriptor() : open_for_reading(path)),
      lines_(file_.is_open() ? LineReader::of_descriptor(file_.number())
                             : LineReader::of_standard_input()),
      note_([](const std::string& note) { print_line(stderr, "Note: {}.", note); }),
      is_on_disk_(regular_file_size(file_.is_open() ? file_.number() : STDIN_FILENO).has_value()) {}

PositionFile::PositionFile(LineReader lines, const std::optional<BoardOption>& board, NoteSink note)
    : board_(board), lines_(std::move(lines)), note_(std::move(note)) {}

std::optional<PositionLine> PositionFile::next() {
  while (std::optional<TextLine> line = lines_.next()) {
    if (!line->is_truncated && !is_table() && records::is_one_line_record(line->text)) {
      has_rows_ = true;
      return PositionLine{line->number, TableRow{std::move(line->text)}};
    }
    if (!line->is_truncated && !join_quoted_lines(*line)) {
      has_rows_ = true;
      return PositionLine{line->number, std::string("a double quote opens here and is not closed")};
    }
    const std::string_view text = without_comment(line->text);
    if (line->is_truncated && text.size() == line->text.size()) {
      has_rows_ = true;
      return PositionLine{line->number, fmt::format("a line may take at most {} bytes",
                                                    LineReader::max_line_bytes)};
    }
    if (filled_columns(text).empty() || skip_decoration(*line)) continue;
    has_rows_ = has_rows_ || is_table() || !is_title(text);
    return PositionLine{line->number, split(*line)};
  }
  if ((has_title_ || headings_) && !has_rows_) {
    throw Failure("there is no position in the file; write one a line, such as 3x3/3 b2 a1");
  }
  return std::nullopt;
}

bool PositionFile::join_quoted_lines(TextLine& line) {
  while (ends_inside_quotes(line.text)) {
    const std::optional<TextLine> more = is_on_disk_ ? lines_.next() : std::nullopt;
    if (!more || line.text.size() + more->text.size() >= LineReader::max_line_bytes) return false;
    line.text += ' ' + more->text;
  }
  return true;
}

bool PositionFile::skip_decoration(const TextLine& line) {
  if (mentions_move(line.text)) return false;
  const std::string_view text = without_comment(line.text);
  if (is_markup(text)) return true;
  // Files joined with `cat` repeat their headings.
  const std::optional<Headings> headings = Headings::read(text);
  if (headings && (!has_rows_ || headings == headings_)) {
    headings_ = headings;
    has_title_with_columns_ = false;
    return true;
  }
  if (has_rows_ || is_table() || !is_title(text)) return false;

  has_title_with_columns_ = filled_columns(text).size() > 1;
  if (mentions_larger_board(text)) board_heading_line_ = line.number;
  if (!is_on_disk_) return false;
  has_title_ = true;
  note_(place_of(line.number) + " was skipped as a title");
  return true;
}

Result<TableRow, std::string> PositionFile::split(const TextLine& line) {
  if (headings_ && is_table()) return headings_->split(line.text);

  const std::string_view text = without_comment(line.text);
  if (is_prose(text) && !mentions_move(text) && mentions_move(line.text)) {
    return std::string(
        "the # starts a comment, which hides the moves; remove it, or give a table a first row of "
        "headings, such as name,position");
  }
  TableRow row = split_without_headings(text);
  if (row.notes.empty()) {
    if (has_title_with_columns_ && std::ranges::count_if(split_columns(text), holds_moves) > 1) {
      return std::string(unclear_position_column);
    }
  } else if (!starts_with_value(row.notes[0]) && !std::exchange(has_noted_columns_, true)) {
    note_(place_of(line.number) + " has a column of words; such columns are skipped");
  }
  return row;
}

Result<records::Record, std::string> PositionFile::read(const PositionLine& line,
                                                        PositionCheck check) {
  if (!line.row) return line.row.error();
  const std::string& text = line.row->position;
  const bool names_board = starts_with_board(text);
  const bool is_board_assumed = !names_board && !board_ && !records::is_one_line_record(text);
  if (is_board_assumed && board_heading_line_ && holds_moves(text) && !later_move_number(text)) {
    return fmt::format(
        "no board is named here, and the one on line {} does not carry over; put the board before "
        "the moves on each line, or name it with --board",
        *board_heading_line_);
  }

  const auto note = [&](const std::string& about) { note_(place_of(line.number) + ' ' + about); };
  auto record = read_position(text, board_, note);
  if (!record) return record;
  if (names_board) remember_board(record->game, line.number);
  if (is_board_assumed && larger_game_line_ && !std::exchange(has_noted_boards_, true)) {
    note_(fmt::format("{} names no board, so it is on 3x3 and does not continue line {}",
                      place_of(line.number), *larger_game_line_));
  }
  if (std::optional<std::string> refusal = check(record->game)) return std::move(*refusal);
  return record;
}

void PositionFile::remember_board(const Position& position, std::int64_t line_number) {
  has_named_board_ = true;
  board_heading_line_.reset();
  if (position.moves().empty() && position != Position()) board_heading_line_ = line_number;
  if (!position.rules().is_classic()) larger_game_line_ = line_number;
}

std::string PositionFile::place_of(std::int64_t line_number) const {
  return fmt::format("{}line {}", file_.is_open() ? path_ + ", " : "", line_number);
}

}  // namespace ttt
