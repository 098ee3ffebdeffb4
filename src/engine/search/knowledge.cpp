#include "engine/search/knowledge.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "rules/random.hpp"

namespace ttt::search {
namespace {

std::int16_t sum_of(const Terms& terms, const std::array<std::int16_t, term_count>& weights) {
  constexpr int limit = std::numeric_limits<std::int16_t>::max();
  int total = 0;
  for (const int term : terms) total += weights[term];
  return static_cast<std::int16_t>(std::clamp(total, -limit, limit));
}

/// Two cells in every way, and three along the lines.
SpotSet halo_of(Cell centre, Shape shape) {
  SpotSet halo;
  for (int rows = -3; rows <= 3; ++rows) {
    for (int columns = -3; columns <= 3; ++columns) {
      const Cell cell{centre.column + columns, centre.row + rows};
      const bool is_close = std::max(std::abs(columns), std::abs(rows)) <= 2;
      const bool is_in_line = columns == 0 || rows == 0 || std::abs(columns) == std::abs(rows);
      if (shape.contains(cell) && (is_close || is_in_line)) halo.insert(spot_of(cell));
    }
  }
  return halo;
}

}  // namespace

Knowledge::Knowledge(Shape shape) : shape_(shape), patterns_(shape.line_length()) {
  weigh_crosses();
  measure_offsets();
  Random random(0);
  for (const Cell cell : shape.cells()) {
    halos_[spot_of(cell)] = halo_of(cell, shape);
    keys_[spot_of(cell)] = {random.next(), random.next()};
  }
}

void Knowledge::weigh_crosses() {
  for_each_cross([&](Cross cross) {
    const Terms terms = terms_of(cross);
    appeals_[cross] = {sum_of(terms, tuned_weights.attack), sum_of(terms, tuned_weights.defence)};
    prospects_[cross] = {.cross = cross, .threat = threat_of(cross)};
    if (!has_worth(cross)) return;
    prospects_[cross].as_mover = sum_of(terms, tuned_weights.mover);
    prospects_[cross].as_waiter = sum_of(terms, tuned_weights.waiter);
  });
}

void Knowledge::measure_offsets() {
  offsets_.fill(offset_count - 1);
  for (int rows = -far_distance; rows <= far_distance; ++rows) {
    for (int columns = -far_distance; columns <= far_distance; ++columns) {
      offsets_[spot_count + spot_of({columns, rows})] =
          static_cast<std::uint8_t>(offset_index(columns, rows));
    }
  }
}

}  // namespace ttt::search
