#pragma once

// The weights of the engine's two linear models, which tools/tune fits to self-play games:
//
//   - the evaluation of a position, which is the log-odds that the side to move wins;
//   - the policy score of a move, which is the log-odds that a search would choose it.
//
// EvalTables sums them for each pattern code in advance.

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"

namespace ttt::search {

/// The scale of each model: a weight of this size multiplies the odds by e.
inline constexpr int eval_weight_per_logit = 1600;
inline constexpr int policy_per_logit = 100;

/// The index of the unordered pair (`a`, `b`) in a triangular table.
constexpr int pair_index(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
}
constexpr int pair_count(int things) { return pair_index(things, 0); }

/// A pattern code's weight is the sum of eleven terms: its four patterns, their six pairs, and its
/// threat. `terms_of` gives their indexes in a table of `term_count` weights.
inline constexpr int term_count = pattern_count + pair_count(pattern_count) + threat_count;
using Terms = std::array<int, 4 + 6 + 1>;
Terms terms_of(PatternCode code);

/// Whether a pattern code counts in the evaluation. The codes of an empty region do not, so that
/// the evaluation is independent of the board's size.
bool counts_in_eval(PatternCode code);

/// Indexes the offset between two cells. Mirror images share an index, and so do all offsets of
/// `far_distance` or more.
inline constexpr int far_distance = 5;
inline constexpr int offset_count = pair_count(far_distance) + 1;
constexpr int offset_index(int columns, int rows) {
  const int across = std::max(columns, -columns);
  const int down = std::max(rows, -rows);
  return std::max(across, down) < far_distance ? pair_index(across, down) : offset_count - 1;
}

/// Indexes the pair of the best threat that each side could make.
inline constexpr int threat_pair_count = threat_count * threat_count;
constexpr int threat_pair_index(Threat mover, Threat opponent) {
  return static_cast<int>(mover) * threat_count + static_cast<int>(opponent);
}

/// Each table of `term_count` weights is laid out as [patterns][pairs of patterns][threats].
struct Weights {
  /// Evaluation, for the side to move: its own pattern codes, the opponent's, and the threat pair.
  std::array<std::int16_t, term_count> mover;
  std::array<std::int16_t, term_count> opponent;
  std::array<std::int16_t, threat_pair_count> threat_pair;

  /// Policy: the code that a move makes, the code that it denies the opponent, its offset from the
  /// opponent's last mark, and its offset from the mover's own last mark.
  std::array<std::int16_t, term_count> attack;
  std::array<std::int16_t, term_count> defence;
  std::array<std::int16_t, offset_count> reply;
  std::array<std::int16_t, offset_count> follow_up;
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition holds only numbers.
extern const Weights tuned_weights;

}  // namespace ttt::search
