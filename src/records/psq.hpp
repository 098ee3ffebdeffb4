#pragma once

// Piskvork's games: a heading, a line for each move, and then the players' names.
//
//     Piskvorky 15x15, 8:8, 0
//     7,7,0                       column and row from 1, and the milliseconds taken
//     1,1,250
//     one.zip
//     two.zip
//     -1

#include <optional>
#include <string_view>

#include "records/draft.hpp"
#include "records/lines.hpp"

namespace ttt::records {

bool is_psq_heading(std::string_view line);

/// Takes the lines after `heading`, up to the next one.
Draft take_psq(NumberedLine heading, Lines& lines, const std::optional<Position>& board);

}  // namespace ttt::records
