#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/search/pattern_board.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search {

struct Candidate {
  Spot spot = no_spot;
  /// How many moves came before it.
  int rank = 0;
  /// How much less appeal it has than the most appealing move.
  int shortfall = 0;
};

/// Hands out a position's sensible moves, the likeliest first. Most nodes are done after a move or
/// two, so nothing is listed or sorted before it is needed.
class MovePicker {
 public:
  /// `favourite`, if it is an empty spot, comes first. The board must be in the same position at
  /// each call to `next`.
  MovePicker(const PatternBoard& board, Spot favourite);

  std::optional<Candidate> next();

 private:
  void list_moves();

  const PatternBoard& board_;
  Spot favourite_;
  int rank_ = 0;
  bool is_listed_ = false;
  int top_appeal_ = 0;
  int count_ = 0;
  /// Appeal in the high bits and the spot in the low ones, so that no two are equal.
  std::array<std::int32_t, Shape::max_cells> moves_;
};

}  // namespace ttt::search
