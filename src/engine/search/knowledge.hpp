#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/search/pattern.hpp"
#include "engine/search/spot.hpp"
#include "engine/search/weights.hpp"

namespace ttt::search {

/// The weights of one cross, summed. See Weights.
struct Appraisal {
  std::int16_t mover = 0;
  std::int16_t waiter = 0;
  std::int16_t attack = 0;
  std::int16_t defence = 0;
};

/// The tables that a search looks things up in. They depend on the board's shape alone, and take a
/// millisecond or two to build.
class Knowledge {
 public:
  explicit Knowledge(Shape shape);

  Shape shape() const { return shape_; }
  const PatternTable& patterns() const { return patterns_; }
  Threat threat(Cross cross) const { return threats_[cross]; }
  const Appraisal& appraisal(Cross cross) const { return appraisals_[cross]; }

  /// The spots that a mark on `spot` makes worth considering as moves.
  const SpotSet& halo(Spot spot) const { return halos_[spot]; }

  /// The `offset_index` of two spots.
  int offset(Spot from, Spot to) const { return offsets_[spot_count + to - from]; }

  /// A random number for each mark on each spot, from which positions' keys are made.
  std::uint64_t key(Spot spot, Mark mark) const { return keys_[spot][static_cast<int>(mark)]; }

 private:
  void appraise_crosses();
  void measure_offsets();

  Shape shape_;
  PatternTable patterns_;
  std::vector<Threat> threats_;
  std::vector<Appraisal> appraisals_;
  std::vector<SpotSet> halos_;
  std::array<std::uint8_t, std::size_t{2} * spot_count> offsets_{};
  std::array<std::array<std::uint64_t, 2>, spot_count> keys_{};
};

}  // namespace ttt::search
