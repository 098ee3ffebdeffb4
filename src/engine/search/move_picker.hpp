#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/search/move_history.hpp"
#include "engine/search/pattern_board.hpp"

namespace ttt::search {

struct Candidate {
  Square square = no_square;
  /// How many moves came before it.
  int rank = 0;
  /// How much less appeal it has than the most appealing move.
  int policy_gap = 0;
};

/// Hands out a position's sensible moves, the likeliest first. Most nodes are done after a move or
/// two, so nothing is listed or sorted before it is needed.
class MovePicker {
 public:
  /// `hash_move`, if it is an empty spot, comes first. The board must be in the same position at
  /// each call to `next`.
  MovePicker(const PatternBoard& board, const MoveHistory& history, int ply, Square hash_move);

  std::optional<Candidate> next();

  /// The moves handed out so far, in order.
  std::span<const Square> picked() const { return std::span(picked_).first(picked_count_); }

 private:
  Candidate pick(Square square, int policy_gap);
  void generate_moves();

  const PatternBoard& board_;
  const MoveHistory& history_;
  int ply_;
  Square hash_move_;

  bool is_generated_ = false;
  int top_policy_ = 0;
  int count_ = 0;
  int picked_count_ = 0;

  // Left unset beyond their counts: clearing them at every node would cost more than filling them.
  /// Appeal in the high bits and the spot in the low ones, so that no two are equal.
  std::array<std::int32_t, Shape::max_cells> moves_;
  std::array<Square, Shape::max_cells> picked_;
};

}  // namespace ttt::search
