#pragma once

// The search's pruning margins and depth reductions. Each is a heuristic that can miss the best
// move, but the extra depth wins more games than the misses lose. The constants are tuned by
// self-play.

#include <algorithm>
#include <bit>

#include "engine/search/move_picker.hpp"
#include "engine/search/score.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search::pruning {

/// `amount` for each ply of `depth`.
constexpr int per_ply(int amount, Depth depth) { return amount * depth / one_ply; }

/// 16 * log2(number), interpolated linearly between powers of two.
constexpr int log2_times_16(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// Half the width of the root's first aspiration window, around the previous iteration's score.
inline constexpr Score aspiration_margin = 25;

/// The depth that a move uses up. Threats and defences leave few replies, so they cost less than a
/// ply: a fractional extension.
inline Depth depth_cost(const PatternBoard& board, Square move) {
  const Threat threat = board.threat(move, board.mover());
  if (threat >= Threat::Four) return one_ply * 11 / 16;
  if (is_threatened(board)) return one_ply * 9 / 16;
  return threat >= Threat::Three ? one_ply / 2 : one_ply;
}

/// Applies to a node with no hash move, which is probably unimportant.
constexpr Depth internal_iterative_reduction(Depth depth) {
  return depth > 3 * one_ply ? one_ply / 2 : 0;
}

/// Reverse futility pruning: a node fails high if its static evaluation is this far above beta.
constexpr Score futility_margin(Depth depth) { return 20 + per_ply(80, depth); }

/// Razoring: a node with no VCF fails low if its static evaluation is this far below alpha.
constexpr Score razor_margin(Depth depth) { return 120 + per_ply(95, depth); }

/// How much depth the search after a null move loses.
constexpr Depth null_move_reduction(Depth depth) { return 4 * one_ply + depth / 4; }

/// Late move pruning: whether to skip this move and all after it, by move count or policy score.
constexpr bool prunes_late_move(const Candidate& move, Depth depth) {
  const int plies = depth / one_ply;
  return move.rank >= 3 + per_ply(2, depth) + plies * plies / 10 ||
         move.policy_gap > 200 + per_ply(75, depth);
}

/// How much depth a move's first search loses for coming late or having a low policy score.
constexpr Depth late_move_reduction(const Candidate& move, Depth depth, bool is_pv) {
  const int log_plies = std::max(0, log2_times_16(depth) - log2_times_16(one_ply));
  const Depth for_rank = log_plies * log2_times_16(move.rank + 1) / 48;
  const Depth for_policy = move.policy_gap / 14;
  return std::max(0, for_rank + for_policy - (is_pv ? one_ply * 5 / 8 : 0));
}

}  // namespace ttt::search::pruning
