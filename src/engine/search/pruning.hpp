#pragma once

// The guesses by which the search saves work. Each can be wrong, and is kept because the depth that
// it buys wins more games than its mistakes lose. The numbers come from matches against itself.

#include <algorithm>
#include <bit>

#include "engine/search/move_picker.hpp"
#include "engine/search/score.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search::pruning {

/// `amount` for each ply of `depth`.
constexpr int per_ply(int amount, Depth depth) { return amount * depth / one_ply; }

/// Sixteen times the binary logarithm, in straight lines between the powers of two.
constexpr int log2_times_16(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// How far from its last score the root first looks for the next.
inline constexpr Score aspiration_margin = 25;

/// Threats and their answers leave few replies, so they cost less depth than quiet moves.
inline Depth depth_cost(const PatternBoard& board, Square move) {
  const Threat threat = board.threat(move, board.mover());
  if (threat >= Threat::Four) return one_ply * 11 / 16;
  if (is_threatened(board)) return one_ply * 9 / 16;
  return threat >= Threat::Three ? one_ply / 2 : one_ply;
}

/// A position that no shallower search found a good move in is probably not important.
constexpr Depth internal_iterative_reduction(Depth depth) {
  return depth > 3 * one_ply ? one_ply / 2 : 0;
}

/// An estimate this far above beta is taken on trust.
constexpr Score futility_margin(Depth depth) { return 20 + per_ply(80, depth); }

/// An estimate this far below alpha is given up, unless fours win.
constexpr Score razor_margin(Depth depth) { return 120 + per_ply(95, depth); }

/// How much shallower the search after a pass is.
constexpr Depth null_move_reduction(Depth depth) { return 4 * one_ply + depth / 4; }

/// Whether this move and all after it are too unlikely to be tried.
constexpr bool prunes_late_move(const Candidate& move, Depth depth) {
  const int plies = depth / one_ply;
  return move.rank >= 3 + per_ply(2, depth) + plies * plies / 10 ||
         move.policy_gap > 200 + per_ply(75, depth);
}

/// How much shallower a move is searched at first for being unlikely.
constexpr Depth late_move_reduction(const Candidate& move, Depth depth, bool is_pv) {
  const int log_plies = std::max(0, log2_times_16(depth) - log2_times_16(one_ply));
  const Depth for_rank = log_plies * log2_times_16(move.rank + 1) / 48;
  const Depth for_policy = move.policy_gap / 14;
  return std::max(0, for_rank + for_policy - (is_pv ? one_ply * 5 / 8 : 0));
}

}  // namespace ttt::search::pruning
