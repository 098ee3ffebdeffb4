#pragma once

// Writes records for other programs. `read_records` gives each back as it was.

#include <optional>
#include <string>

#include "records/record.hpp"

namespace ttt::records {

/// The cells joined, as in `h8i9h9`. The format has no board, and no way to write a pass, a first
/// move by O or an empty board; for those there is nothing.
std::optional<std::string> to_pos(const Position& game);

/// One game tree, on one line unless a comment has several. `RU` holds our name for the board.
std::string to_sgf(const Record& record);

}  // namespace ttt::records
