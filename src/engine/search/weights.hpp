#pragma once

// The numbers behind the engine's judgement, which tools/tune fits to the engine's own games.
//
// A position's worth and a move's appeal are both sums of weights. Worth is the log-odds that the
// side to move wins, and appeal the log-odds that a search would choose the move.

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"

namespace ttt::search {

/// What a weight must be to multiply the odds by e.
inline constexpr int eval_weight_per_logit = 1600;
inline constexpr int policy_per_logit = 100;

/// Where the pair of `a` and `b`, in either order, stands in a triangular table.
constexpr int pair_index(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
}
constexpr int pair_count(int things) { return pair_index(things, 0); }

/// A cross is weighed as the sum of its terms: each of its four patterns, each of their six pairs,
/// and its threat.
inline constexpr int term_count = pattern_count + pair_count(pattern_count) + threat_count;
using Terms = std::array<int, 4 + 6 + 1>;
Terms terms_of(PatternCode code);

/// Whether a cross adds to a position's worth. Those of an empty region do not, or the worth would
/// depend on the size of the board.
bool counts_in_eval(PatternCode code);

/// How two cells lie to each other, mirror images being alike; everything far counts as one.
inline constexpr int far_distance = 5;
inline constexpr int offset_count = pair_count(far_distance) + 1;
constexpr int offset_index(int columns, int rows) {
  const int across = std::max(columns, -columns);
  const int down = std::max(rows, -rows);
  return std::max(across, down) < far_distance ? pair_index(across, down) : offset_count - 1;
}

/// The most urgent threat that each side could make.
inline constexpr int threat_pair_count = threat_count * threat_count;
constexpr int threat_pair_index(Threat mover, Threat opponent) {
  return static_cast<int>(mover) * threat_count + static_cast<int>(opponent);
}

/// A table of terms runs through the patterns, then their pairs, then the threats.
struct Weights {
  /// Worth, to the side to move, of its own crosses, of the other side's, and of the standoff.
  std::array<std::int16_t, term_count> mover;
  std::array<std::int16_t, term_count> opponent;
  std::array<std::int16_t, threat_pair_count> threat_pair;

  /// Appeal of a cell for what a mark there makes, for what it spoils, and for where it lies from
  /// the other side's last mark and from one's own.
  std::array<std::int16_t, term_count> attack;
  std::array<std::int16_t, term_count> defence;
  std::array<std::int16_t, offset_count> reply;
  std::array<std::int16_t, offset_count> follow_up;
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition holds only numbers.
extern const Weights tuned_weights;

}  // namespace ttt::search
