#pragma once

// The guesses by which the search saves work. Each can be wrong, and is kept because the depth that
// it buys wins more games than its mistakes lose. The numbers come from matches against itself.

#include <algorithm>
#include <bit>

#include "engine/search/move_picker.hpp"
#include "engine/search/score.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search::pruning {

constexpr int futility_base = 20;
constexpr int futility_slope = 80;
constexpr int razor_base = 120;
constexpr int razor_slope = 75;
constexpr int pass_base = 52;
constexpr int pass_slope = 25;
constexpr int count_base = 29;
constexpr int count_slope = 18;
constexpr int count_square = 15;
constexpr int shortfall_base = 210;
constexpr int shortfall_slope = 75;
constexpr int reduce_log = 50;
constexpr int reduce_shortfall = 70;
constexpr int reduce_pv = 10;
constexpr int defence_cost = 9;
constexpr int four_cost = 11;
constexpr int three_cost = 8;
constexpr int unknown_cut = 8;
constexpr int aspiration = 25;

/// Sixteen times the binary logarithm, in straight lines between the powers of two.
constexpr int log2_times_16(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// Threats and their answers leave few replies, so they cost less depth than quiet moves.
inline Depth cost_of(const PatternBoard& board, Spot move) {
  const Threat threat = board.threat(move, board.mover());
  if (threat >= Threat::Four) return four_cost;
  if (is_threatened(board)) return defence_cost;
  return threat >= Threat::Three ? three_cost : one_ply;
}

/// An estimate this far above beta is taken on trust.
inline Score futility_margin(Depth depth) {
  return futility_base + futility_slope * depth / one_ply;
}

/// An estimate this far below alpha is given up, unless fours win.
inline Score razor_margin(Depth depth) { return razor_base + razor_slope * depth / one_ply; }

/// How much shallower the search after a pass is.
inline Depth pass_reduction(Depth depth) { return pass_base + depth * pass_slope / 100; }

/// Whether this move and all after it are too unlikely to be tried.
inline bool is_too_late(const Candidate& move, Depth depth) {
  return move.rank * 10 >= count_base + count_slope * depth / one_ply +
                               count_square * depth * depth / (10 * one_ply * one_ply) ||
         move.shortfall > shortfall_base + shortfall_slope * depth / one_ply;
}

/// How much shallower a move is searched at first for being unlikely.
inline Depth late_reduction(const Candidate& move, Depth depth, bool is_principal) {
  const int log_depth = std::max(0, log2_times_16(depth) - log2_times_16(one_ply));
  const Depth reduction = log_depth * log2_times_16(move.rank + 1) * reduce_log / 3200 +
                          move.shortfall * reduce_shortfall / 1000;
  return std::max(0, is_principal ? reduction - reduce_pv : reduction);
}

}  // namespace ttt::search::pruning
