#include "records/reader.hpp"

#include <algorithm>
#include <utility>

#include "records/line_content.hpp"
#include "records/move_list.hpp"
#include "records/offsets.hpp"
#include "records/picture.hpp"
#include "records/psq.hpp"
#include "records/sgf_game.hpp"
#include "rules/notation_parts.hpp"

namespace ttt::records {
namespace {

/// Takes a board from the start of `line` into `draft`, if one is there.
bool take_board(NumberedLine& line, Draft& draft) {
  Scanner text(line.text);
  text.skip_separators();
  text.take("\"");
  if (!starts_with_board(text.rest())) return false;
  // A closing quote or a colon may follow the board without a blank.
  const std::string_view header = text.rest().substr(0, text.rest().find_first_of("\":_+"));
  const std::size_t start = line.text.size() - text.rest().size();
  Scanner rest(header);
  auto board = take_header(rest);
  if (board) draft.board = std::move(*board);
  if (!board) draft.fail_at_board(board.error(), text.quote_word());
  line.text.remove_prefix(start + header.size() - rest.rest().size());
  if (line.text.starts_with(':')) line.text.remove_prefix(1);
  return true;
}

/// Offsets, with the board that they need.
std::optional<Draft> read_offsets_on(NumberedLine line, const ReadOptions& options) {
  std::optional<Draft> draft = read_offsets(line);
  if (!draft) return std::nullopt;
  draft->board = options.board;
  if (!options.board && !options.guesses_board_of_offsets) {
    draft->fail({RecordFault::OffsetsNeedBoard, line.number});
  }
  return draft;
}

/// A spreadsheet's row without the columns of words before and after its moves.
std::string_view without_columns_of_words(std::string_view row) {
  std::size_t start = 0;
  bool has_notation = false;
  for (std::size_t at = 0; at < row.size();) {
    const std::size_t end = std::min(row.find_first_of(",;\t", at), row.size());
    std::string_view column = row.substr(at, end - at);
    if (column.starts_with('"')) column.remove_prefix(1);
    const bool is_offset = column.find("−") != std::string_view::npos;
    if (is_offset || !is_prose(column) || mentions_move(column) || mentions_larger_board(column)) {
      has_notation = has_notation || starts_with_notation(column);
    } else if (!has_notation) {
      start = end;
    } else {
      const bool ends_moves = starts_with_value(column) || !mentions_move(row.substr(end));
      return ends_moves && !mentions_larger_board(row.substr(end)) ? row.substr(start, at - start)
                                                                   : row.substr(start);
    }
    at = end + 1;
  }
  return row.substr(start);
}

/// A title, a row of headings, a code fence, or a tag such as `[Black "Mia"]`.
bool is_title(std::string_view line) {
  return is_markup(line) || (line.starts_with('[') && line.find(" \"") != std::string_view::npos) ||
         (is_prose(line) && !mentions_move(line) && !starts_with_board(line.substr(1)));
}

/// The board in a title such as `Openings on 20x20`.
std::optional<Position> board_in_title(std::string_view title) {
  for (std::size_t at = 1; at < title.size(); ++at) {
    if (title[at] < '1' || title[at] > '9' || (title[at - 1] >= '0' && title[at - 1] <= '9')) {
      continue;
    }
    Scanner text(title.substr(at));
    if (const auto shape = take_shape(text)) return Position(*shape);
  }
  return std::nullopt;
}

/// Reads every format but SGF. A line is a record of its own, unless it clearly is part of one.
class LineRecords {
 public:
  LineRecords(std::string_view text, const ReadOptions& options, const RecordVisitor& visit)
      : lines_(text), given_(options), options_(options), visit_(visit) {}

  void read_all() {
    while (const std::optional<NumberedLine> line = lines_.next()) {
      const std::string_view text = without_comment(line->text);
      if (!is_blank(text)) read({text, line->number});
      if (is_blank(line->text)) is_adjacent_ = is_in_picture_list_ = false;
    }
    end_move_list();
    end_board_line();
    if (!has_visited_) visit_(RecordError{RecordFault::NoRecord});
  }

 private:
  void read(NumberedLine line) {
    if (is_psq_heading(line.text)) {
      add(take_psq(line, lines_, given_.board));
      return;
    }
    if (read_marks(line) || is_picture_frame(line.text)) return;
    if (is_title(line.text)) {
      read_title(line.text);
      return;
    }

    line.text = without_columns_of_words(line.text);
    Draft draft{.line = line.number, .board = options_.board};
    if (take_board(line, draft)) {
      read_after_board(line, std::move(draft));
      return;
    }
    if (!list_ || !list_->is_continued_by(line.text, is_adjacent_)) {
      if (list_ && is_adjacent_ && list_names_board_ && !list_->has_result() && !given_.board) {
        draft.fail({RecordFault::UnclearContinuation, line.number});
      }
      start_move_list(std::move(draft), false);
    }
    list_->read(line);
    is_adjacent_ = true;
  }

  /// Reads offsets or a picture, if the line starts one.
  bool read_marks(NumberedLine line) {
    std::optional<Draft> draft = read_offsets_on(line, options_);
    // Each line of a long list is not compared with those below it again.
    if (!draft && is_in_picture_list_) draft = read_picture_line(line, options_.board);
    if (!draft) draft = take_picture(line, lines_, options_.board);
    is_in_picture_list_ = draft && !draft->has_offsets;
    if (draft) add(*draft);
    return draft.has_value();
  }

  void read_title(std::string_view title) {
    is_adjacent_ = false;
    if (given_.board) return;
    if (std::optional<Position> board = board_in_title(title)) options_.board = std::move(board);
  }

  void read_after_board(NumberedLine line, Draft draft) {
    end_move_list();
    end_board_line();
    options_.board = draft.board;
    if (!draft.error && is_blank(line.text)) {
      board_line_ = std::move(draft);
      return;
    }
    if (draft.error || !read_marks(line)) {
      start_move_list(std::move(draft), true);
      list_->read(line);
      is_adjacent_ = true;
    }
    options_.board = given_.board;
  }

  void start_move_list(Draft draft, bool names_board) {
    end_move_list();
    board_line_.reset();
    list_.emplace(std::move(draft));
    list_names_board_ = names_board;
  }

  void end_move_list() {
    const std::optional<MoveList> list = std::exchange(list_, std::nullopt);
    // A stray number or result is no game.
    if (list && (list_names_board_ || list->draft().error || !list->draft().moves.empty())) {
      emit(list->draft());
    }
  }

  /// A board alone that no moves follow is an empty position.
  void end_board_line() {
    if (const std::optional<Draft> draft = std::exchange(board_line_, std::nullopt)) emit(*draft);
  }

  void add(const Draft& draft) {
    end_move_list();
    board_line_.reset();
    emit(draft);
  }

  void emit(const Draft& draft) {
    has_visited_ = true;
    visit_(record_of(draft));
  }

  Lines lines_;
  const ReadOptions& given_;
  /// With the board that a title or a line of its own has named for the lines below.
  ReadOptions options_;
  const RecordVisitor& visit_;

  std::optional<MoveList> list_;
  bool list_names_board_ = false;
  /// Nothing but comments has come since the last line of `list_`.
  bool is_adjacent_ = false;
  std::optional<Draft> board_line_;
  bool is_in_picture_list_ = false;
  bool has_visited_ = false;
};

bool starts_with_sgf(std::string_view line) {
  Scanner text(line);
  text.skip_blanks();
  return text.take("(") && SgfParser(line).find_game();
}

std::optional<Draft> read_marks_line(NumberedLine line, const std::optional<Position>& board) {
  if (std::optional<Draft> offsets = read_offsets_on(line, {board})) return offsets;
  return read_picture_line(line, board);
}

}  // namespace

void read_records(std::string_view text, const ReadOptions& options, const RecordVisitor& visit) {
  SgfParser sgf(text);
  if (!sgf.find_game()) {
    LineRecords(text, options, visit).read_all();
    return;
  }
  do {
    visit(record_of(take_sgf_game(sgf, options.board)));
  } while (sgf.find_game());
}

bool is_one_line_record(std::string_view line) {
  if (starts_with_sgf(line)) return true;
  NumberedLine rest{without_comment(line)};
  Draft draft;
  take_board(rest, draft);
  return !is_picture_frame(rest.text) && read_marks_line(rest, draft.board);
}

Result<Record, RecordError> read_one_line(std::string_view line,
                                          const std::optional<Position>& board) {
  if (starts_with_sgf(line)) {
    SgfParser sgf(line);
    sgf.find_game();
    Draft draft = take_sgf_game(sgf, board);
    if (sgf.find_game()) draft.fail({RecordFault::BadSgf, 1, "("});
    return record_of(draft);
  }
  NumberedLine rest{without_comment(line)};
  Draft draft{.board = board};
  take_board(rest, draft);
  if (draft.error) return *draft.error;
  if (const auto marks = read_marks_line(rest, draft.board)) return record_of(*marks);
  if (!draft.board) draft.board = Position();
  MoveList list(std::move(draft));
  list.read(rest);
  return record_of(list.draft());
}

}  // namespace ttt::records
