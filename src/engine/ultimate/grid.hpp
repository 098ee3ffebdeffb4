#pragma once

// A 3x3 grid as bits. It serves both for the squares of a small board and for the small boards of
// the large one.

#include <array>
#include <bit>
#include <cstdint>

#include "rules/row_masks.hpp"

namespace ttt::ultimate {

/// A set of a grid's places:
///
///     bit 0 1 2
///         3 4 5
///         6 7 8
using Places = std::uint32_t;

inline constexpr int place_count = 9;
inline constexpr Places all_places = 0777;

constexpr Places only(int place) { return Places{1} << place; }
constexpr bool has(Places places, int place) { return (places & only(place)) != 0; }
constexpr int first_of(Places places) { return std::countr_zero(places); }
constexpr Places without_first(Places places) { return places & (places - 1); }

inline constexpr auto completions_table = [] {
  std::array<std::uint16_t, all_places + 1> table{};
  for (Places marks = 0; marks <= all_places; ++marks) {
    for (const Places line : row_masks) {
      const Places missing = line & ~marks;
      if (without_first(missing) == 0) table[marks] |= missing != 0 ? missing : line;
    }
  }
  return table;
}();

/// The places, taken or not, that make a line with two of `marks`.
constexpr Places completions(Places marks) { return completions_table[marks]; }
constexpr bool has_line(Places marks) { return (completions(marks) & marks) != 0; }

/// The places of sides 0 and 1. A place that both hold is of use to neither: a drawn small board.
class Grid {
 public:
  constexpr Grid() = default;
  constexpr Grid(Places side_0, Places side_1) : bits_(side_0 | side_1 << place_count) {}

  constexpr Places owned(int side) const { return held(side) & ~held(1 - side); }
  constexpr Places open() const { return all_places & ~(bits_ | bits_ >> place_count); }
  /// The open places at which `side` would make a line.
  constexpr Places winning(int side) const { return completions(owned(side)) & open(); }

  constexpr Grid with(int side, int place) const {
    return Grid(bits_ | only(side * place_count + place));
  }
  /// The same grid, with `side` as side 0.
  constexpr Grid seen_by(int side) const { return {held(side), held(1 - side)}; }

  /// Identifies the grid, in 18 bits.
  constexpr std::uint32_t bits() const { return bits_; }

  friend constexpr bool operator==(Grid, Grid) = default;

 private:
  constexpr explicit Grid(std::uint32_t bits) : bits_(bits) {}
  constexpr Places held(int side) const { return bits_ >> (side * place_count) & all_places; }

  std::uint32_t bits_ = 0;
};

}  // namespace ttt::ultimate
