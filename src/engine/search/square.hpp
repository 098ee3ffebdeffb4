#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/line.hpp"
#include "rules/shape.hpp"

namespace ttt::search {

/// A cell's index in a padded mailbox layout, which is the same for every board:
///
///               column 0 ... 19     padding
///     row 0            0 ... 19    20 ... 24
///     row 1           25 ... 44    45 ... 49
///
/// Thanks to the padding, the difference of two nearby squares identifies their offset in rows and
/// columns.
using Square = std::int16_t;

inline constexpr int row_stride = Shape::max_side + Shape::max_line_length - 1;
inline constexpr int square_count = row_stride * Shape::max_side;
inline constexpr Square no_square = -1;

constexpr Square square_of(Cell cell) {
  return static_cast<Square>(cell.row * row_stride + cell.column);
}
constexpr Cell cell_of(Square square) { return {square % row_stride, square / row_stride}; }

/// The square that is `steps` further along `directions[direction]`.
constexpr Square advance(Square square, int direction, int steps) {
  const Direction way = directions[direction];
  return static_cast<Square>(square + (way.rows * row_stride + way.columns) * steps);
}

/// A bitset of squares.
class SquareSet {
 public:
  bool contains(Square square) const { return (word_of(square) & bit_of(square)) != 0; }
  void insert(Square square) { word_of(square) |= bit_of(square); }
  void assign(Square square, bool is_member) {
    word_of(square) = (word_of(square) & ~bit_of(square)) | (is_member ? bit_of(square) : 0);
  }
  void erase(Square square) { word_of(square) &= ~bit_of(square); }

  SquareSet& operator|=(const SquareSet& other) {
    for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  SquareSet& operator&=(const SquareSet& other) {
    for (int i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  friend SquareSet operator&(SquareSet a, const SquareSet& b) { return a &= b; }
  friend bool operator==(const SquareSet&, const SquareSet&) = default;

  /// Calls `visit(Square)` for each member, in reading order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        visit(static_cast<Square>(i * 64 + std::countr_zero(bits)));
      }
    }
  }

  /// The first member in reading order for which `test(Square)` holds, or `no_square`.
  template <class Test>
  Square find(Test test) const {
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        const auto square = static_cast<Square>(i * 64 + std::countr_zero(bits));
        if (test(square)) return square;
      }
    }
    return no_square;
  }

 private:
  static constexpr int word_count = (square_count + 63) / 64;

  static std::uint64_t bit_of(Square square) { return std::uint64_t{1} << (square & 63); }
  std::uint64_t& word_of(Square square) { return words_[square >> 6]; }
  std::uint64_t word_of(Square square) const { return words_[square >> 6]; }

  std::array<std::uint64_t, word_count> words_{};
};

}  // namespace ttt::search
