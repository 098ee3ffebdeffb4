#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/search/score.hpp"
#include "engine/ultimate/output_layer.hpp"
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

/// Runs the network. Its first layer is a sum of rows, one for each grid, and each row is worked
/// out from the weights when it is first needed. A move changes one small board, so the sum over
/// the other eight is shared by all the moves in that board.
class Evaluator {
 public:
  /// `weights` must outlive the evaluator.
  explicit Evaluator(const Weights& weights) : weights_(weights) {}

  /// Scores each move by the position after it, and stops at the first that reaches `enough`.
  /// `ply` is the distance of `state` from the root.
  void score_moves(const State& state, int ply, Score enough, MoveList& moves);

 private:
  using Row = UnitRow;
  /// What a context adds to the units, and to their gates.
  struct ContextRows {
    Row input;
    Row output;
  };

  /// A direct-mapped cache of 2^Bits entries. A reference lasts until the next call.
  template <class Rows, int Bits>
  class Cache {
   public:
    template <class Compute>
    const Rows& get(std::uint32_t key, Compute compute) {
      const std::uint32_t slot = key * 0x9e3779b1U >> (32 - Bits);
      if (keys_[slot] != key) [[unlikely]] {
        keys_[slot] = key;
        compute(rows_[slot]);
      }
      return rows_[slot];
    }

   private:
    std::vector<std::uint32_t> keys_ = std::vector<std::uint32_t>(1U << Bits, ~0U);
    std::vector<Rows> rows_ = std::vector<Rows>(1U << Bits);
  };

  /// `score_each` compiled once more, for processors with wider vectors than x86-64 promises.
  void score_with_avx2(const State& state, int ply, Score enough, MoveList& moves);
  template <auto Output>
  [[gnu::always_inline]] inline void score_each(const State& state, int ply, Score enough,
                                                MoveList& moves);
  template <auto Output>
  [[gnu::always_inline]] inline Score evaluate(const State& state, int changed_board,
                                               const Row& other_boards);

  /// The sum of the other boards' rows, as the side that is not to move sees them.
  [[gnu::always_inline]] inline Row sum_without(int left_out, const State& state);
  const Row& board_row(int board, Grid grid);
  const ContextRows& target_rows(int board, Grid grid);
  const ContextRows& large_rows(Grid grid);
  void sum_weights(const FeatureList& features, int first_row, Row& sum) const;

  const Weights& weights_;
  std::vector<FeatureImages> images_ = feature_images();
  /// One for each board, so that the rows of different boards can be held at once.
  std::array<Cache<Row, 10>, place_count> boards_;
  Cache<ContextRows, 12> targets_;
  Cache<ContextRows, 10> larges_;
};

}  // namespace ttt::ultimate
