#include "engine/small/small_game.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "rules/row_masks.hpp"

namespace ttt::small {
namespace {

constexpr Shape grid = Shape::classic();
constexpr CellSet all_cells = 0777;

bool has_row(CellSet marks) {
  return std::ranges::any_of(row_masks, [marks](CellSet row) { return (marks & row) == row; });
}

/// The mover's marks are the high nine bits, and the opponent's the low nine.
namespace reverse {

State state_of(const Position& position) {
  State state = 0;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (const auto mark = position.board().at(grid.cell_at(cell))) {
      state |= 1U << (mark == position.to_move() ? cell + 9 : cell);
    }
  }
  return state;
}

CellSet legal_cells(State state) { return all_cells & ~(state | state >> 9); }

State after(State state, int cell) { return (state & all_cells) << 9 | state >> 9 | 1U << cell; }

Value result(State state) {
  if (has_row(state & all_cells)) return Value::Win;
  return legal_cells(state) == 0 ? Value::Draw : Value::Unknown;
}

}  // namespace reverse

/// The last six moves are the decimal digits, from 1 to 9, and the latest is the lowest. So a move
/// shifts the oldest mark out.
namespace vanishing {

constexpr State state_count = 1'000'000;

/// The marks of the side that made the latest move.
CellSet latest_marks(State state) {
  return (1U << state % 10 | 1U << state / 100 % 10 | 1U << state / 10'000 % 10) >> 1;
}

State after(State state, int cell) { return (state * 10 + cell + 1) % state_count; }

State state_of(const Position& position) {
  State state = 0;
  for (const Move move : position.moves()) state = after(state, grid.index_of(*move));
  return state;
}

CellSet legal_cells(State state) {
  return all_cells & ~(latest_marks(state) | latest_marks(state / 10));
}

Value result(State state) { return has_row(latest_marks(state)) ? Value::Loss : Value::Unknown; }

}  // namespace vanishing

}  // namespace

const SmallGame& small_game(Variant variant) {
  static constexpr SmallGame reverse_game{1U << 18, reverse::state_of, reverse::legal_cells,
                                          reverse::after, reverse::result};
  static constexpr SmallGame vanishing_game{vanishing::state_count, vanishing::state_of,
                                            vanishing::legal_cells, vanishing::after,
                                            vanishing::result};
  assert(variant == Variant::Reverse || variant == Variant::Vanishing);
  return variant == Variant::Reverse ? reverse_game : vanishing_game;
}

}  // namespace ttt::small
