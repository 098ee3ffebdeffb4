#pragma once

// Classifies what a mark on an empty cell would make. Along one line, the cell's Neighbours give a
// Pattern, by lookup in a PatternTable. The four Patterns through the cell are its PatternCode,
// from which its Threat follows.
//
// The names are those of five in a row. On other boards read "five" as a winning row, "four" as one
// mark short of that, and so on.

#include <cstdint>
#include <vector>

#include "rules/mark.hpp"

namespace ttt::search {

/// What the mark makes along one line, from worst to best. A pattern is defined by the best that
/// one more mark could turn it into, and a wide one has more ways to get there.
enum class Pattern : std::uint8_t {
  Dead,  ///< No room for a five.
  One,
  OpenOne,
  WideOne,
  Two,
  OpenTwo,
  WideTwo,
  WidestTwo,
  Three,      ///< One more mark makes a four.
  OpenThree,  ///< One more mark makes an open four.
  WideThree,
  Four,      ///< One cell to finish on.
  OpenFour,  ///< Two or more cells to finish on.
  Five,
};
inline constexpr int pattern_count = static_cast<int>(Pattern::Five) + 1;

/// What the mark makes along all four lines together, from least to most urgent.
enum class Threat : std::uint8_t {
  None,
  Three,  ///< An open one.
  DoubleThree,
  Four,
  FourPlus,   ///< A four, and across it something to follow up with.
  FourThree,  ///< A four and an open three.
  OpenFour,   ///< Or two fours.
  Five,
};
inline constexpr int threat_count = static_cast<int>(Threat::Five) + 1;

/// The four patterns through a cell, one for each index of `directions`:
///
///     bit  15   12 11    8 7     4 3     0
///          [  3  ] [  2  ] [  1  ] [  0  ]
using PatternCode = std::uint16_t;
inline constexpr int pattern_code_count = 1 << 16;

constexpr Pattern pattern_along(PatternCode code, int direction) {
  return static_cast<Pattern>((code >> (4 * direction)) & 15);
}

constexpr PatternCode with_pattern(PatternCode code, int direction, Pattern pattern) {
  const int shift = 4 * direction;
  return static_cast<PatternCode>((code & ~(15 << shift)) | (static_cast<int>(pattern) << shift));
}

/// Calls `visit(PatternCode)` for every combination of four patterns.
template <class Visit>
void for_each_pattern_code(Visit visit) {
  for (int number = 0; number < pattern_code_count; ++number) {
    const auto code = static_cast<PatternCode>(number);
    const auto is_pattern = [&](int way) { return pattern_along(code, way) <= Pattern::Five; };
    if (is_pattern(0) && is_pattern(1) && is_pattern(2) && is_pattern(3)) visit(code);
  }
}

Threat threat_of(PatternCode code);

/// The neighbours of an empty cell along a line, `line_length - 1` on each side. Each takes two
/// bits, and the cell itself is left out. For five in a row, by steps from the cell:
///
///     bit  15                8 7                 0
///          [+4] [+3] [+2] [+1] [-1] [-2] [-3] [-4]
///
///     00 empty    01 X    10 O    11 off the board
using Neighbours = std::uint32_t;

constexpr unsigned code_of(Mark mark) { return mark == Mark::X ? 0b01 : 0b10; }
inline constexpr unsigned wall_code = 0b11;

/// Both sides' patterns on the same cell, in one byte: X's in the low four bits, O's in the high
/// four.
class PatternPair {
 public:
  PatternPair() = default;
  PatternPair(Pattern x, Pattern o)
      : bits_(static_cast<std::uint8_t>(static_cast<int>(x) | (static_cast<int>(o) << 4))) {}

  Pattern of(Mark mark) const {
    return static_cast<Pattern>(mark == Mark::X ? bits_ & 15 : bits_ >> 4);
  }

 private:
  std::uint8_t bits_ = 0;
};

/// The patterns for every arrangement of neighbours: 64 KB for five in a row, 1 MB for six.
class PatternTable {
 public:
  explicit PatternTable(int line_length);

  PatternPair at(Neighbours neighbours) const { return patterns_[neighbours]; }

 private:
  std::vector<PatternPair> patterns_;
};

}  // namespace ttt::search
