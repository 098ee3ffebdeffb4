#pragma once

#include <array>
#include <cstdint>

#include "engine/search/pattern.hpp"
#include "engine/search/square.hpp"
#include "engine/search/weights.hpp"

namespace ttt::search {

/// A cross with its threat and its worth, which is all that a board keeps about an empty cell.
struct alignas(8) SquareEval {
  PatternCode code = 0;
  std::int16_t as_mover = 0;
  std::int16_t as_opponent = 0;
  Threat threat = Threat::None;
};

/// The appeal of making a cross, and of spoiling it.
struct PolicyTerms {
  std::int16_t attack = 0;
  std::int16_t defence = 0;
};

/// The tables that a search looks things up in. They depend on the board's shape alone, and take a
/// few milliseconds to build. At a megabyte, they belong on the heap.
class EvalTables {
 public:
  explicit EvalTables(Shape shape);

  Shape shape() const { return shape_; }
  const PatternTable& patterns() const { return patterns_; }
  SquareEval square_eval(PatternCode code) const { return square_evals_[code]; }
  PolicyTerms policy(PatternCode code) const { return policies_[code]; }

  /// The spots that a mark on `square` makes worth considering as moves.
  const SquareSet& neighbourhood(Square square) const { return neighbourhoods_[square]; }

  /// The `offset_index` of two spots.
  int offset(Square from, Square to) const { return offsets_[square_count + to - from]; }

  /// A random number for each mark on each spot, from which positions' keys are made.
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
