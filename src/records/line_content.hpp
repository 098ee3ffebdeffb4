#pragma once

// Tells notation from a title or a note. Nothing here checks that the notation is valid.

#include <optional>
#include <string_view>

namespace ttt {

/// A spreadsheet saves an empty row as its separators, so those count as blank too.
bool is_blank(std::string_view text);
bool is_utf8(std::string_view text);
/// All that comes before a `#`.
std::string_view without_comment(std::string_view text);

bool starts_with_board(std::string_view text);
/// Whether a board, a move or a numbered move comes first. What follows may be anything.
bool starts_with_notation(std::string_view text);
/// Whether notation comes first, and is more than a board.
bool holds_moves(std::string_view text);
/// Whether `win`, `draw` or `loss` comes first, as in the second column of a file for `bench`.
bool starts_with_value(std::string_view text);
/// The move number that comes first, if it shows that moves went before: `2.`, or `1...` for a
/// reply.
std::optional<int> later_move_number(std::string_view text);

/// Whether the text holds a word of some language, and does not start with notation.
bool is_prose(std::string_view text);
/// Whether a board other than 3x3 is named anywhere in the text.
bool mentions_larger_board(std::string_view text);
bool mentions_move(std::string_view text);
/// A Markdown code fence, or the line that tells Excel a file's separator.
bool is_markup(std::string_view line);

}  // namespace ttt
