#pragma once

#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"
#include "engine/search/square.hpp"
#include "engine/search/weights.hpp"

namespace ttt::search {

/// What a board keeps for one side on one empty square: the pattern code, its threat, and its term
/// in the evaluation when that side is to move and when it is not.
struct alignas(8) SquareEval {
  PatternCode code = 0;
  std::int16_t as_mover = 0;
  std::int16_t as_opponent = 0;
  Threat threat = Threat::None;
};

/// A pattern code's terms in a move's policy score: for making it, and for denying it to the
/// opponent.
struct PolicyTerms {
  std::int16_t attack = 0;
  std::int16_t defence = 0;
};

/// The search's lookup tables: patterns, summed weights, neighbourhoods and Zobrist keys. They
/// depend only on the board's shape, and take a few milliseconds to build. The object is about a
/// megabyte, so allocate it on the heap.
class EvalTables {
 public:
  explicit EvalTables(Shape shape);

  Shape shape() const { return shape_; }
  const PatternTable& patterns() const { return patterns_; }
  SquareEval square_eval(PatternCode code) const { return square_evals_[code]; }
  PolicyTerms policy(PatternCode code) const { return policies_[code]; }

  /// The squares that become candidate moves once there is a mark on `square`.
  const SquareSet& neighbourhood(Square square) const { return neighbourhoods_[square]; }

  /// The `offset_index` of two squares.
  int offset(Square from, Square to) const { return offsets_[square_count + to - from]; }

  /// A position's hash key is the XOR of these over all of its marks.
  std::uint64_t zobrist_key(Square square, Mark mark) const {
    return zobrist_keys_[square][static_cast<int>(mark)];
  }

 private:
  void fill_weights();
  void fill_offsets();

  Shape shape_;
  PatternTable patterns_;
  std::array<SquareEval, pattern_code_count> square_evals_;
  std::array<PolicyTerms, pattern_code_count> policies_;
  std::array<SquareSet, square_count> neighbourhoods_;
  std::array<std::uint8_t, std::size_t{2} * square_count> offsets_{};
  std::array<std::array<std::uint64_t, 2>, square_count> zobrist_keys_{};
};

}  // namespace ttt::search
