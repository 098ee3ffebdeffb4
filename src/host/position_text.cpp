#include "host/position_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/columns.hpp"
#include "records/line_content.hpp"
#include "records/picture_row.hpp"
#include "records/psq.hpp"
#include "records/reader.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

constexpr const char* not_utf8 = "the text is not UTF-8; save the file as UTF-8";

/// Such as a cell with a Cyrillic letter, a curly quote or a zero-width space.
bool is_disguised_cell(std::string_view word) {
  return word.find_first_of("0123456789") != std::string_view::npos &&
         std::ranges::any_of(word, [](unsigned char byte) { return byte >= 0x80; });
}

std::string explain(const NotationError& error, std::string_view text, bool is_board_assumed) {
  using Kind = NotationError::Kind;
  if ((error.kind == Kind::NotAMove || error.kind == Kind::NotABoard) && !is_utf8(text)) {
    return not_utf8;
  }
  if (error.kind == Kind::OffBoard && is_board_assumed) {
    return describe(error) +
           "; no board is named, so 3x3 was assumed: put one before the moves, as in "
           "15x15/5 h8 i9, or add --board 15x15/5";
  }
  if (error.kind != Kind::NotAMove) return describe(error);
  if (records::is_psq_heading(text) || records::read_picture_row(text)) {
    return "this is part of a record of several lines, but each line is read as a whole game; name "
           "its file, as in tictactoe review game.txt";
  }
  if (starts_with_board(error.text)) {
    return describe(error) + "; a board must come first, with nothing before it";
  }
  if (is_disguised_cell(error.text)) {
    return describe(error) +
           "; this word has a character outside ASCII, which may be invisible or look like a "
           "letter";
  }
  if (!starts_with_notation(text) && !mentions_move(text)) {
    return "this is not a position, which is written like 3x3/3 b2 a1; if it is a title or a row "
           "of headings, start it with #";
  }
  if (!starts_with_notation(text) || is_prose(error.text) || filled_columns(text).size() > 1) {
    return describe(error) +
           "; if it belongs to a title or a note, put # before that, or give a table a first row "
           "of headings, such as name,position";
  }
  return describe(error);
}

}  // namespace

Result<BoardOption, std::string> read_board_option(std::string_view text) {
  const auto rules = parse_rules(text);
  if (rules) return BoardOption{*rules};
  const auto position = parse_position(text);
  if (position && position->moves().empty() && starts_with_board(text)) {
    return BoardOption{position->rules(), position->first()};
  }
  return is_utf8(text) ? describe(rules.error()) : not_utf8;
}

Result<records::Record, std::string> read_position(std::string_view text,
                                                   const std::optional<BoardOption>& board,
                                                   const NoteSink& note) {
  if (const std::optional<int> number = later_move_number(text)) {
    return fmt::format(
        "this starts at move number {}, but each line is read as a whole game; to read a record of "
        "several lines, name its file, as in tictactoe review game.txt, or remove the numbers if "
        "they count games",
        *number);
  }
  const bool names_board = starts_with_board(text);
  auto position =
      board && !names_board
          ? parse_position(fmt::format("{} {}", to_string(board->empty_position()), text))
          : parse_position(text);
  if (position) return records::Record{std::move(*position)};

  auto record = records::read_one_line(text, empty_position_of(board));
  // A stray number or result is no position.
  if (record && record->game.moves().empty() && !records::is_one_line_record(text)) {
    return explain(position.error(), text, !names_board && !board);
  }
  if (record) {
    for (const std::string& about : notes_on(*record)) note(about);
    return std::move(*record);
  }
  if (records::is_one_line_record(text)) return explain(record.error());
  // Moves that are joined stop the notation at once, and the other reader only at the true fault.
  const std::optional<NotationError>& later = record.error().notation;
  const bool is_later = later && later->kind != NotationError::Kind::NotAMove &&
                        position.error().kind == NotationError::Kind::NotAMove;
  return explain(is_later ? *later : position.error(), text, !names_board && !board);
}

std::optional<Position> empty_position_of(const std::optional<BoardOption>& board) {
  return board ? std::optional(board->empty_position()) : std::nullopt;
}

std::string explain(const records::RecordError& error) {
  const std::string cause = describe(error);
  if (error.fault == records::RecordFault::OffsetsNeedBoard) {
    return cause + "; name it, as in --board 15x15";
  }
  const bool lacks_line =
      error.notation && error.notation->kind == NotationError::Kind::LineMissing;
  return lacks_line ? cause + "; --board can name it" : cause;
}

std::vector<std::string> notes_on(const records::Record& record) {
  std::vector<std::string> notes;
  if (record.is_board_guessed && !record.game.rules().is_classic()) {
    notes.push_back(fmt::format(
        "names no board, so it is read on {}, the smallest that fits; --board names another",
        to_string(record.game.rules())));
  }
  if (record.has_other_rules) {
    notes.emplace_back(
        "was played under other rules, such as renju or exact five, and is judged as freestyle");
  }
  if (record.dropped_moves > 0) {
    notes.push_back(fmt::format("ends as freestyle at move {}, so its later moves are left out",
                                record.game.moves().size()));
  }
  return notes;
}

std::optional<std::string> refuse_finished(const Position& position) {
  if (!position.is_finished()) return std::nullopt;
  if (const std::optional<Mark> winner = position.winner()) {
    return fmt::format("the game is over: {} has won", to_string(*winner));
  }
  return position.board().is_full() ? "the game is over: the board is full"
                                    : "the game is over: it is a draw";
}

}  // namespace ttt
