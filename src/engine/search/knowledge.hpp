#pragma once

#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"
#include "engine/search/spot.hpp"
#include "engine/search/weights.hpp"

namespace ttt::search {

/// A cross with its threat and its worth, which is all that a board keeps about an empty cell.
struct alignas(8) Prospect {
  Cross cross = 0;
  std::int16_t as_mover = 0;
  std::int16_t as_waiter = 0;
  Threat threat = Threat::None;
};

/// The appeal of making a cross, and of spoiling it.
struct Appeal {
  std::int16_t attack = 0;
  std::int16_t defence = 0;
};

/// The tables that a search looks things up in. They depend on the board's shape alone, and take a
/// few milliseconds to build. At a megabyte, they belong on the heap.
class Knowledge {
 public:
  explicit Knowledge(Shape shape);

  Shape shape() const { return shape_; }
  const PatternTable& patterns() const { return patterns_; }
  Prospect prospect(Cross cross) const { return prospects_[cross]; }
  Appeal appeal(Cross cross) const { return appeals_[cross]; }

  /// The spots that a mark on `spot` makes worth considering as moves.
  const SpotSet& halo(Spot spot) const { return halos_[spot]; }

  /// The `offset_index` of two spots.
  int offset(Spot from, Spot to) const { return offsets_[spot_count + to - from]; }

  /// A random number for each mark on each spot, from which positions' keys are made.
  std::uint64_t key(Spot spot, Mark mark) const { return keys_[spot][static_cast<int>(mark)]; }

 private:
  void weigh_crosses();
  void measure_offsets();

  Shape shape_;
  PatternTable patterns_;
  std::array<Prospect, cross_count> prospects_;
  std::array<Appeal, cross_count> appeals_;
  std::array<SpotSet, spot_count> halos_;
  std::array<std::uint8_t, std::size_t{2} * spot_count> offsets_{};
  std::array<std::array<std::uint64_t, 2>, spot_count> keys_{};
};

}  // namespace ttt::search
