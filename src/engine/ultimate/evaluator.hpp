#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "engine/search/score.hpp"
#include "engine/ultimate/state.hpp"

namespace ttt::ultimate {

using search::Score;

/// A move with its score for the side that makes it. A decisive score counts plies from the root.
struct ScoredMove {
  Move move;
  std::int16_t score;
};

/// The moves of one position. It is left uninitialised, because the search makes one at each node.
class MoveList {
 public:
  void push_back(Move move, Score score) {
    moves_[size_++] = {move, static_cast<std::int16_t>(score)};
  }
  int size() const { return size_; }
  const ScoredMove& operator[](int index) const { return moves_[index]; }

  /// Brings the best of the moves from `index` on to `index`, and returns it.
  ScoredMove select(int index) {
    int best = index;
    for (int i = index + 1; i < size_; ++i) {
      if (moves_[i].score > moves_[best].score) best = i;
    }
    std::swap(moves_[index], moves_[best]);
    return moves_[index];
  }

  /// Brings `move` to the front, if it is in the list.
  void promote(Move move) {
    for (int i = 1; i < size_; ++i) {
      if (moves_[i].move == move) std::swap(moves_[0], moves_[i]);
    }
  }

 private:
  std::array<ScoredMove, cell_count> moves_;
  int size_ = 0;
};

class Evaluator {
 public:
  /// Scores each move by the position after it, and stops at the first that reaches `enough`.
  /// `ply` is the distance of `state` from the root.
  void score_moves(const State& state, int ply, Score enough, MoveList& moves);
};

}  // namespace ttt::ultimate
