#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "host/descriptor.hpp"
#include "host/line_reader.hpp"
#include "host/position_text.hpp"
#include "host/table_layout.hpp"

namespace ttt {

/// A line that should hold a position.
struct PositionLine {
  /// Counted from 1.
  std::int64_t number = 0;
  /// Its columns, or why no position can be taken from them.
  Result<TableRow, std::string> row;
};

/// A file with one position a line, as people type it or save it from a spreadsheet. Every command
/// reads its files through this class; docs/command-line.md lists what it skips and refuses.
class PositionFile {
 public:
  /// `-` is standard input. Notes go to standard error. Throws UsageError if the file cannot be
  /// opened.
  PositionFile(const std::string& path, const std::optional<BoardOption>& board);
  /// Reads `lines` as it would a file on disk.
  PositionFile(LineReader lines, const std::optional<BoardOption>& board, NoteSink note);

  /// Throws Failure at the end of a file that had a title or headings, and nothing else.
  std::optional<PositionLine> next();

  /// The line's position, or an error message in English. Call it for each line, in order.
  Result<records::Record, std::string> read(const PositionLine& line, PositionCheck check);

  bool has_named_board() const { return has_named_board_; }
  /// Where a line is, for a message: `games.txt, line 3`, or `line 3` on standard input.
  std::string place_of(std::int64_t line_number) const;

 private:
  bool is_table() const { return headings_ && headings_->count() > 1; }
  /// Appends the lines that a quoted column runs on to. Returns false if the quote stays open.
  bool join_quoted_lines(TextLine& line);
  /// Whether the line is a code fence, a row of headings or a title, and so holds no position.
  bool skip_decoration(const TextLine& line);
  Result<TableRow, std::string> split(const TextLine& line);
  void remember_board(const Position& position, std::int64_t line_number);

  std::string path_;
  std::optional<BoardOption> board_;
  Descriptor file_;
  LineReader lines_;
  NoteSink note_;
  /// A program at the other end of a pipe waits for an answer to each line, so only a file on disk
  /// may have a title skipped, or lines joined.
  bool is_on_disk_ = true;

  std::optional<Headings> headings_;
  bool has_rows_ = false;
  bool has_title_ = false;
  /// The title may be a row of headings that we do not know.
  bool has_title_with_columns_ = false;
  bool has_noted_columns_ = false;

  bool has_named_board_ = false;
  /// A title, or a board with no moves, that seems to name the board for the lines below it.
  std::optional<std::int64_t> board_heading_line_;
  /// The latest game that was not on 3x3. A line with no board may be the rest of that game.
  std::optional<std::int64_t> larger_game_line_;
  bool has_noted_boards_ = false;
};

}  // namespace ttt
