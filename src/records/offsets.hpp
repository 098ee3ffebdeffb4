#pragma once

// Gomocup's openings: `0,0, 1,-1`, a column and a row for each move, from the middle of the board.

#include <optional>

#include "records/draft.hpp"
#include "records/lines.hpp"

namespace ttt::records {

/// A draft with no board. Nothing unless the line has only whole numbers, and a comma.
std::optional<Draft> read_offsets(NumberedLine line);

}  // namespace ttt::records
