#pragma once

// The 3x3 board as bitboards, for the two levels that search it: Master and Playmate.

#include <bit>
#include <cstdint>
#include <vector>

#include "rules/position.hpp"
#include "rules/row_masks.hpp"

namespace ttt::classic {

/// One bit for each cell, so that each octal digit is a row:
///
///     a1 b1 c1      0 1 2
///     a2 b2 c2      3 4 5
///     a3 b3 c3      6 7 8
using Bits = unsigned;

inline constexpr Bits everywhere = 0777;

/// A probability of one. It is 9!, so that averaging over the replies at every ply stays exact.
inline constexpr std::int32_t certain = 362'880;

/// The cells of a bitboard one by one, in reading order: `for (const Bits cell : Each{bits})`.
struct Each {
  Bits rest;

  Each begin() const { return *this; }
  static Each end() { return {0}; }
  Bits operator*() const { return rest & (0U - rest); }
  void operator++() { rest &= rest - 1; }
  friend bool operator==(Each, Each) = default;
};

/// A position as the side to move sees it.
struct Grid {
  Bits mine = 0;
  Bits theirs = 0;

  Bits empty() const { return everywhere & ~(mine | theirs); }
  Grid after(Bits move) const { return {theirs, mine | move}; }

  Bits winning_cells() const {
    Bits cells = 0;
    for (const Bits row : row_masks) {
      if (std::has_single_bit(row & ~mine)) cells |= row & empty();
    }
    return cells;
  }

  Bits blocking_cells() const { return Grid{theirs, mine}.winning_cells(); }
  bool wins_with(Bits move) const { return (winning_cells() & move) != 0; }

  /// Numbers the positions that can follow this one: its empty cells are digits in base three.
  Bits index_of(Grid later) const {
    Bits index = 0;
    for (const Bits cell : Each{empty()}) {
      index = index * 3 + ((later.mine & cell) != 0 ? 1 : 0) + ((later.theirs & cell) != 0 ? 2 : 0);
    }
    return index;
  }

  Bits index_count() const { return index_of({0, everywhere}) + 1; }
};

inline Grid grid_of(const Position& position) {
  Grid grid;
  for (const Cell cell : position.shape().cells()) {
    if (const auto mark = position.board().at(cell)) {
      (mark == position.to_move() ? grid.mine : grid.theirs) |= 1U
                                                                << position.shape().index_of(cell);
    }
  }
  return grid;
}

inline std::vector<Cell> cells_of(Bits bits) {
  std::vector<Cell> cells;
  for (const Bits bit : Each{bits})
    cells.push_back(Shape::classic().cell_at(std::countr_zero(bit)));
  return cells;
}

}  // namespace ttt::classic
