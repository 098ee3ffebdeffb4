#pragma once

// Bitboards. The solver numbers cells in reading order, with no padding, and cell n is bit n. For
// example, on a board four cells wide:
//
//     a1 b1 c1 d1      0 1 2 3
//     a2 b2 c2 d2      4 5 6 7

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "rules/shape.hpp"

namespace ttt::solver {

inline constexpr int no_cell = -1;

/// A set of up to 64 cells or lines.
using Bits = std::uint64_t;

constexpr Bits bit(int index) { return Bits{1} << index; }
constexpr int lowest(Bits bits) { return std::countr_zero(bits); }
constexpr int count(Bits bits) { return std::popcount(bits); }
constexpr Bits without_lowest(Bits bits) { return bits & (bits - 1); }
constexpr int words_for(int bits) { return (bits + 63) / 64; }

/// Iterates over the set bits, lowest first: `for (const int cell : EachBit(cells))`.
class EachBit {
 public:
  constexpr explicit EachBit(Bits bits) : rest_(bits) {}

  constexpr EachBit begin() const { return *this; }
  static constexpr std::default_sentinel_t end() { return {}; }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ = without_lowest(rest_); }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

 private:
  Bits rest_;
};

/// A set of cells on a board of any size.
class CellSet {
  static constexpr int word_count = words_for(Shape::max_cells);
  using Words = std::array<Bits, word_count>;

 public:
  class Iterator {
   public:
    explicit Iterator(const Words& words) : words_(&words), rest_(words[0]) { skip_empty_words(); }

    int operator*() const { return word_ * 64 + lowest(rest_); }
    void operator++() {
      rest_ = without_lowest(rest_);
      skip_empty_words();
    }
    bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

   private:
    void skip_empty_words() {
      while (rest_ == 0 && word_ + 1 < word_count) rest_ = (*words_)[++word_];
    }

    const Words* words_;
    Bits rest_;
    int word_ = 0;
  };

  Iterator begin() const { return Iterator(words_); }
  static std::default_sentinel_t end() { return {}; }

  bool contains(int cell) const { return (words_[cell / 64] & bit(cell % 64)) != 0; }
  bool any() const { return begin() != end(); }
  bool has_several() const {
    Iterator next = begin();
    ++next;
    return next != end();
  }
  int size() const {
    int size = 0;
    for (const Bits word : words_) size += word == 0 ? 0 : count(word);
    return size;
  }
  /// The set must not be empty.
  int first() const { return *begin(); }
  /// The cells numbered below 64.
  Bits first_word() const { return words_[0]; }

  void add(int cell) { words_[cell / 64] |= bit(cell % 64); }
  void remove(int cell) { words_[cell / 64] &= ~bit(cell % 64); }

  CellSet& operator|=(const CellSet& other) {
    for (int word = 0; word < word_count; ++word) words_[word] |= other.words_[word];
    return *this;
  }
  CellSet& operator&=(const CellSet& other) {
    for (int word = 0; word < word_count; ++word) words_[word] &= other.words_[word];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (int word = 0; word < word_count; ++word) words_[word] &= ~other.words_[word];
    return *this;
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }

 private:
  Words words_{};
};

}  // namespace ttt::solver
