#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/search/experience.hpp"
#include "engine/search/pattern_board.hpp"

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
  MovePicker(const PatternBoard& board, const Experience& experience, int ply, Spot favourite);

  std::optional<Candidate> next();

  /// The moves handed out so far, in order.
  std::span<const Spot> given() const { return std::span(given_).first(given_count_); }

 private:
  Candidate give(Spot spot, int shortfall);
  void list_moves();

  const PatternBoard& board_;
  const Experience& experience_;
  int ply_;
  Spot favourite_;

  bool is_listed_ = false;
  int top_appeal_ = 0;
  int count_ = 0;
  int given_count_ = 0;

  // Left unset beyond their counts: clearing them at every node would cost more than filling them.
  /// Appeal in the high bits and the spot in the low ones, so that no two are equal.
  std::array<std::int32_t, Shape::max_cells> moves_;
  std::array<Spot, Shape::max_cells> given_;
};

}  // namespace ttt::search
