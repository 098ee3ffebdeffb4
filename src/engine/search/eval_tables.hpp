#pragma once

#include <array>
#include <cstdint>

#include "engine/search/network.hpp"
#include "engine/search/pattern.hpp"
#include "engine/search/square.hpp"

namespace ttt::search {

/// What a board keeps for one side on one empty square: the pattern code, with its id and its
/// threat.
class SquareEval {
 public:
  SquareEval() = default;
  SquareEval(PatternCode code, PatternId id, Threat threat)
      : bits_(code | static_cast<std::uint32_t>(id) << 16 |
              static_cast<std::uint32_t>(threat) << 28) {}

  PatternCode code() const { return static_cast<PatternCode>(bits_); }
  PatternId id() const { return (bits_ >> 16) & 0xfff; }
  Threat threat() const { return static_cast<Threat>(bits_ >> 28); }

 private:
  std::uint32_t bits_ = 0;
};

/// The search's lookup tables: patterns, the networks, neighbourhoods and Zobrist keys. They
/// depend only on the board's shape, and take a few milliseconds to build. The object is
/// large, so allocate it on the heap.
class EvalTables {
 public:
  explicit EvalTables(Shape shape);

  Shape shape() const { return shape_; }
  const PatternTable& patterns() const { return patterns_; }
  SquareEval square_eval(PatternCode code) const { return square_evals_[code]; }
  const Network& network() const { return network_; }

  /// The squares that become candidate moves once there is a mark on `square`.
  const SquareSet& neighbourhood(Square square) const { return neighbourhoods_[square]; }

  /// The `offset_index` of two squares. Every square is far from `no_square`.
  std::uint8_t offset(Square from, Square to) const {
    return offsets_[from == no_square ? 0 : square_count + to - from];
  }

  /// A position's hash key is the XOR of these over all of its marks.
  std::uint64_t zobrist_key(Square square, Mark mark) const {
    return zobrist_keys_[square][static_cast<int>(mark)];
  }

 private:
  void fill_offsets();

  Shape shape_;
  PatternTable patterns_;
  Network network_{tuned_weights};
  std::array<SquareEval, pattern_code_count> square_evals_;
  std::array<SquareSet, square_count> neighbourhoods_;
  std::array<std::uint8_t, std::size_t{2} * square_count> offsets_{};
  std::array<std::array<std::uint64_t, 2>, square_count> zobrist_keys_{};
};

}  // namespace ttt::search
