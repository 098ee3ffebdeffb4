#include "engine/search/pattern.hpp"

#include <algorithm>

namespace ttt::search {
namespace {

/// The low bit of each neighbour's code.
constexpr Neighbours low_bits = 0x5555'5555;

constexpr Neighbours swap_marks(Neighbours neighbours) {
  return ((neighbours & low_bits) << 1) | ((neighbours >> 1) & low_bits);
}

/// Maps each Wide pattern to its plain Open one.
Pattern family_of(Pattern pattern) {
  switch (pattern) {
    case Pattern::WideOne: return Pattern::OpenOne;
    case Pattern::WideTwo:
    case Pattern::WidestTwo: return Pattern::OpenTwo;
    case Pattern::WideThree: return Pattern::OpenThree;
    default: return pattern;
  }
}

/// The pattern that one more mark turns into `family` on any of `ways` cells.
Pattern pattern_one_mark_before(Pattern family, int ways) {
  switch (family) {
    case Pattern::Five: return ways > 1 ? Pattern::OpenFour : Pattern::Four;
    case Pattern::OpenFour: return ways > 1 ? Pattern::WideThree : Pattern::OpenThree;
    case Pattern::Four: return Pattern::Three;
    case Pattern::OpenThree:
      if (ways > 3) return Pattern::WidestTwo;
      return ways > 2 ? Pattern::WideTwo : Pattern::OpenTwo;
    case Pattern::Three: return Pattern::Two;
    case Pattern::OpenTwo: return ways > 4 ? Pattern::WideOne : Pattern::OpenOne;
    case Pattern::Dead: return Pattern::Dead;
    default: return Pattern::One;
  }
}

/// Whether X has `reach` adjacent neighbours, which with the middle cell make a winning row.
bool makes_five(Neighbours neighbours, int reach) {
  const Neighbours row = (Neighbours{1} << (2 * reach)) - 1;
  for (int first = 0; first <= reach; ++first) {
    if (((neighbours >> (2 * first)) & row) == (low_bits & row)) return true;
  }
  return false;
}

/// X's pattern, by dynamic programming. Adding a mark makes `neighbours` a greater number, so
/// `known` must already hold the pattern of every greater number.
Pattern classify(Neighbours neighbours, int reach, const std::vector<Pattern>& known) {
  const Neighbours walled_off = neighbours | ((neighbours >> 1) & low_bits);
  if (walled_off != neighbours) return known[walled_off];  // To X, an O is as good as a wall.
  if (makes_five(neighbours, reach)) return Pattern::Five;

  Pattern best = Pattern::Dead;
  int ways = 0;
  for (int shift = 0; shift < 4 * reach; shift += 2) {
    if (((neighbours >> shift) & wall_code) != 0) continue;
    const Pattern next = family_of(known[neighbours | (code_of(Mark::X) << shift)]);
    if (next > best) ways = 0;
    best = std::max(best, next);
    if (next == best) ++ways;
  }
  return pattern_one_mark_before(best, ways);
}

}  // namespace

Threat threat_of(PatternCode code) {
  Pattern best = Pattern::Dead;
  Pattern second = Pattern::Dead;
  for (int direction = 0; direction < 4; ++direction) {
    const Pattern pattern = pattern_along(code, direction);
    second = std::max(second, std::min(best, pattern));
    best = std::max(best, pattern);
  }
  if (best == Pattern::Five) return Threat::Five;
  if (best == Pattern::OpenFour || second == Pattern::Four) return Threat::OpenFour;
  if (best == Pattern::Four) {
    if (second >= Pattern::OpenThree) return Threat::FourThree;
    return second >= Pattern::OpenTwo ? Threat::FourPlus : Threat::Four;
  }
  if (second >= Pattern::OpenThree) return Threat::DoubleThree;
  return best >= Pattern::OpenThree ? Threat::Three : Threat::None;
}

PatternTable::PatternTable(int line_length) {
  const int reach = line_length - 1;
  const Neighbours count = Neighbours{1} << (4 * reach);

  std::vector<Pattern> for_x(count);
  for (Neighbours neighbours = count; neighbours-- > 0;) {
    for_x[neighbours] = classify(neighbours, reach, for_x);
  }

  patterns_.resize(count);
  for (Neighbours neighbours = 0; neighbours < count; ++neighbours) {
    patterns_[neighbours] = {for_x[neighbours], for_x[swap_marks(neighbours)]};
  }
}

}  // namespace ttt::search
