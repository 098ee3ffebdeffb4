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
  /// Its index in the move order, from 0.
  int rank = 0;
  /// How far its policy score is below the best one in the position.
  int policy_gap = 0;
};

/// Yields a position's candidate moves in order: the hash move, then the rest by policy score plus
/// history bonus. Most nodes cut off after a move or two, so moves are generated and sorted lazily.
class MovePicker {
 public:
  /// `hash_move` is ignored unless it is an empty square. The board must be in the same position at
  /// each call to `next`.
  MovePicker(const PatternBoard& board, const MoveHistory& history, int ply, Square hash_move);

  std::optional<Candidate> next();

  /// The moves that `next` has returned so far, in order.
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

  // Both arrays are left uninitialised: clearing them at every node costs more than filling them.
  // An element of `moves_` is packed so that it sorts by score, and no two are equal:
  //
  //     bit  31               9 8      0
  //          [  policy score  ][ square ]
  std::array<std::int32_t, Shape::max_cells> moves_;
  std::array<Square, Shape::max_cells> picked_;
};

}  // namespace ttt::search
