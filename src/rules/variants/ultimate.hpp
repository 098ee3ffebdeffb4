#pragma once

// Ultimate: nine small boards, played as one of 9x9 cells. The cell that you take within its small
// board sends the opponent to the matching small board. One that is won or full is closed, and
// whoever is sent there may choose any open one. Three small boards in a row win. When none is
// open, more small boards wins, and equal numbers draw.

#include <array>
#include <optional>
#include <string_view>

#include "rules/position.hpp"

namespace ttt {

/// A small board's place among the nine, from 0 at the top left, in reading order.
using SmallBoardIndex = int;

struct SmallBoard {
  /// The top left cell.
  Cell corner;
  std::optional<Mark> winner;
  /// Neither won nor full.
  bool is_open = true;
};

constexpr SmallBoardIndex small_board_of(Cell cell) { return cell.row / 3 * 3 + cell.column / 3; }

/// Such as "top left" or "middle".
std::string_view small_board_name(SmallBoardIndex index);

SmallBoard small_board(const Position& position, SmallBoardIndex index);
std::array<SmallBoard, 9> small_boards(const Position& position);

/// Where the side to move must play. Nothing if it may choose any open board.
std::optional<SmallBoardIndex> required_small_board(const Position& position);

}  // namespace ttt
