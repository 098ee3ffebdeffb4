#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/line.hpp"
#include "rules/shape.hpp"

namespace ttt::search {

/// A cell as one small number. Rows lie the same distance apart on every board, with a gap between
/// them, so the difference of two nearby spots tells how they lie to each other.
using Spot = std::int16_t;

inline constexpr int row_stride = Shape::max_side + Shape::max_line_length - 1;
inline constexpr int spot_count = row_stride * Shape::max_side;
inline constexpr Spot no_spot = -1;

constexpr Spot spot_of(Cell cell) { return static_cast<Spot>(cell.row * row_stride + cell.column); }
constexpr Cell cell_of(Spot spot) { return {spot % row_stride, spot / row_stride}; }

/// The spot so many steps on along `directions[direction]`.
constexpr Spot advance(Spot spot, int direction, int steps) {
  const Direction way = directions[direction];
  return static_cast<Spot>(spot + (way.rows * row_stride + way.columns) * steps);
}

class SpotSet {
 public:
  bool contains(Spot spot) const { return (word_of(spot) & bit_of(spot)) != 0; }
  void insert(Spot spot) { word_of(spot) |= bit_of(spot); }
  void assign(Spot spot, bool is_member) {
    word_of(spot) = (word_of(spot) & ~bit_of(spot)) | (is_member ? bit_of(spot) : 0);
  }
  void erase(Spot spot) { word_of(spot) &= ~bit_of(spot); }

  SpotSet& operator|=(const SpotSet& other) {
    for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  SpotSet& operator&=(const SpotSet& other) {
    for (int i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  friend SpotSet operator&(SpotSet a, const SpotSet& b) { return a &= b; }
  friend bool operator==(const SpotSet&, const SpotSet&) = default;

  /// Calls `visit(Spot)` for each member, in reading order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        visit(static_cast<Spot>(i * 64 + std::countr_zero(bits)));
      }
    }
  }

  /// The first member in reading order for which `test(Spot)` holds, or `no_spot`.
  template <class Test>
  Spot find(Test test) const {
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        const auto spot = static_cast<Spot>(i * 64 + std::countr_zero(bits));
        if (test(spot)) return spot;
      }
    }
    return no_spot;
  }

 private:
  static constexpr int word_count = (spot_count + 63) / 64;

  static std::uint64_t bit_of(Spot spot) { return std::uint64_t{1} << (spot & 63); }
  std::uint64_t& word_of(Spot spot) { return words_[spot >> 6]; }
  std::uint64_t word_of(Spot spot) const { return words_[spot >> 6]; }

  std::array<std::uint64_t, word_count> words_{};
};

}  // namespace ttt::search
