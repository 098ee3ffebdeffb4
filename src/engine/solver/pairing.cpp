#include "engine/solver/pairing.hpp"

#include <array>
#include <limits>

namespace ttt::solver {
namespace {

class Pairing {
 public:
  Pairing(std::span<const Bits> lines, Bits empty) : lines_(lines), free_(empty) {
    for (int line = 0; line < std::ssize(lines); ++line) {
      int gaps = 0;
      for (const int cell : Each(lines[line] & empty)) {
        through_[cell] |= bit(line);
        ++gaps;
      }
      with_free_[gaps] |= bit(line);
      unpaired_ |= bit(line);
    }
  }

  std::optional<Bits> complete() {
    Bits paired = 0;
    while (unpaired_ != 0) {
      const Bits pair = best_pair_on(tightest_line());
      if (pair == 0) return std::nullopt;
      take(pair);
      paired |= pair;
    }
    return paired;
  }

 private:
  int tightest_line() const {
    int cells = 0;
    while ((with_free_[cells] & unpaired_) == 0) ++cells;
    return lowest(with_free_[cells] & unpaired_);
  }

  /// The pair that serves the most lines and takes the least from the others; 0 if each would
  /// leave some line without two free cells.
  Bits best_pair_on(int line) const {
    Bits best = 0;
    int best_gain = std::numeric_limits<int>::min();
    for (Bits rest = lines_[line] & free_; rest != 0; rest = without_lowest(rest)) {
      const int first = lowest(rest);
      for (const int second : Each(without_lowest(rest))) {
        const Bits served = through_[first] & through_[second] & unpaired_;
        const Bits robbed = (through_[first] ^ through_[second]) & unpaired_;
        if ((robbed & with_free_[2]) != 0) continue;
        const int gain = 3 * count(served) - count(robbed) - 2 * count(robbed & with_free_[3]);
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
    const Bits robbed = first ^ second;
    for (int cells = 2; cells <= Shape::max_line_length; ++cells) {
      with_free_[cells - 1] |= with_free_[cells] & robbed;
      with_free_[cells] &= ~robbed;
    }
  }

  std::span<const Bits> lines_;
  Bits free_;
  Bits unpaired_ = 0;
  /// The lines through each cell.
  std::array<Bits, 64> through_{};
  /// The lines by how many free cells they have left.
  std::array<Bits, Shape::max_line_length + 1> with_free_{};
};

}  // namespace

std::optional<Bits> find_pairing(std::span<const Bits> lines, Bits empty) {
  if (lines.size() > 64) return std::nullopt;
  return Pairing(lines, empty).complete();
}

}  // namespace ttt::solver
