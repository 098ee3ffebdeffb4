#include "host/position_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "host/columns.hpp"
#include "host/line_content.hpp"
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

Result<Position, std::string> read_position(std::string_view text,
                                            const std::optional<BoardOption>& board) {
  if (const std::optional<int> number = later_move_number(text)) {
    return fmt::format(
        "this starts at move number {}, but each line is read as a whole game; give a record of "
        "several lines as one argument, as in tictactoe review \"$(cat game.txt)\", or remove the "
        "numbers if they count games",
        *number);
  }
  const bool names_board = starts_with_board(text);
  auto position =
      board && !names_board
          ? parse_position(fmt::format("{} {}", to_string(board->empty_position()), text))
          : parse_position(text);
  if (!position) return explain(position.error(), text, !names_board && !board);
  return std::move(*position);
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
