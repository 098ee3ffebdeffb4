#pragma once

// What SGF's properties mean for our games. Black is X, and White is O.

#include <optional>

#include "records/draft.hpp"
#include "records/sgf_parser.hpp"

namespace ttt::records {

/// Takes the game that `parser` has found. It is on `board` if it has that size, or names none.
Draft take_sgf_game(SgfParser& parser, const std::optional<Position>& board);

}  // namespace ttt::records
