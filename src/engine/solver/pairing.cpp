#include "engine/solver/pairing.hpp"

#include <array>
#include <limits>

namespace ttt::solver {
namespace {

/// Element n is the set of lines that have n cells of some kind, such as gaps.
using LinesByCount = std::array<Bits, Shape::max_line_length + 1>;

class Pairing {
 public:
  Pairing(std::span<const Bits> lines, Bits empty) : lines_(lines), empty_(empty) {
    for (int line = 0; line < std::ssize(lines); ++line) {
      int gaps = 0;
      for (const int cell : EachBit(lines[line] & empty)) {
        through_[cell] |= bit(line);
        ++gaps;
      }
      with_gaps_[gaps] |= bit(line);
      all_lines_ |= bit(line);
    }
  }

  /// Pairs greedily, with restarts. A line that gets no pair in one attempt has priority in the
  /// next.
  std::optional<Bits> find() {
    constexpr int attempts = 8;
    Bits urgent = 0;
    for (int round = 0; round < attempts; ++round) {
      const Bits stuck = attempt(urgent);
      if (stuck == 0) return empty_ & ~free_;
      if ((stuck & urgent) != 0) break;
      urgent |= stuck;
    }
    return std::nullopt;
  }

 private:
  /// One greedy pass. Returns the bit of the line that got no pair, or 0 on success.
  Bits attempt(Bits urgent) {
    free_ = empty_;
    unpaired_ = all_lines_;
    with_free_ = with_gaps_;
    while (unpaired_ != 0) {
      const int line = next_line(urgent);
      const Bits pair = best_pair_on(line);
      if (pair == 0) return bit(line);
      take(pair);
    }
    return 0;
  }

  /// The line to pair next: one with at most two free cells, else an urgent one, else one with the
  /// fewest free cells.
  int next_line(Bits urgent) const {
    int cells = 0;
    while ((with_free_[cells] & unpaired_) == 0) ++cells;
    const bool can_wait = cells > 2 && (urgent & unpaired_) != 0;
    return lowest((can_wait ? urgent : with_free_[cells]) & unpaired_);
  }

  /// The pair that covers the most lines and takes the fewest free cells from other lines. Returns
  /// 0 if every pair would leave some line with fewer than two free cells.
  Bits best_pair_on(int line) const {
    Bits best = 0;
    int best_gain = std::numeric_limits<int>::min();
    for (Bits rest = lines_[line] & free_; rest != 0; rest = without_lowest(rest)) {
      const int first = lowest(rest);
      for (const int second : EachBit(without_lowest(rest))) {
        const Bits covered = through_[first] & through_[second] & unpaired_;
        const Bits weakened = (through_[first] ^ through_[second]) & unpaired_;
        if ((weakened & with_free_[2]) != 0) continue;
        const int gain = 6 * count(covered) - count(weakened) - count(weakened & with_free_[4]) -
                         5 * count(weakened & with_free_[3]);
        if (gain > best_gain) {
          best_gain = gain;
          best = bit(first) | bit(second);
        }
      }
    }
    return best;
  }

  void take(Bits pair) {
    const Bits first = through_[lowest(pair)];
    const Bits second = through_[lowest(without_lowest(pair))];
    free_ &= ~pair;
    unpaired_ &= ~(first & second);
    const Bits weakened = first ^ second;
    for (int cells = 2; cells <= Shape::max_line_length; ++cells) {
      with_free_[cells - 1] |= with_free_[cells] & weakened;
      with_free_[cells] &= ~weakened;
    }
  }

  std::span<const Bits> lines_;
  Bits empty_;
  Bits all_lines_ = 0;
  /// The lines through each cell.
  std::array<Bits, 64> through_{};
  LinesByCount with_gaps_{};

  /// The attempt under way. A free cell is an empty one that is in no pair yet.
  Bits free_ = 0;
  Bits unpaired_ = 0;
  LinesByCount with_free_{};
};

}  // namespace

std::optional<Bits> find_pairing(std::span<const Bits> lines, Bits empty) {
  if (lines.size() > 64) return std::nullopt;
  return Pairing(lines, empty).find();
}

}  // namespace ttt::solver
