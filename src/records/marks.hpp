#pragma once

#include <optional>
#include <span>

#include "records/record.hpp"

namespace ttt::records {

struct PlacedMark {
  Cell cell;
  Mark mark = Mark::X;
};

/// A position with exactly these marks, which have no order of moves. After a finished row the
/// other side is to move. Otherwise `mover` is or, without one, the side with fewer marks, or X.
/// An error is on line 1.
Result<Position, RecordError> position_with(Rules rules, std::span<const PlacedMark> marks,
                                            std::optional<Mark> mover);

}  // namespace ttt::records
