#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "host/position_text.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The openings of a match, in turn. They are kept as notation, in a small part of the memory that
/// as many positions would take.
class Openings {
 public:
  explicit Openings(const Position& only) { add(only); }

  /// Reads the first `wanted` positions of a file, or all. Throws Failure if there is none, if one
  /// is invalid or finished, or if its board is in doubt.
  static Openings read(const std::string& path, const std::optional<BoardOption>& board,
                       std::optional<int> wanted);

  int count() const { return count_; }
  Position first() const { return position_at(0); }
  /// After the last one it starts again.
  Position next();

 private:
  Openings() = default;
  void add(const Position& opening);
  Position position_at(std::size_t offset) const;

  /// One opening a line.
  std::deque<char> text_;
  std::size_t next_offset_ = 0;
  int count_ = 0;
};

/// Adds up to `moves` random moves to an empty board, in the standard game near the centre. No move
/// finishes the game, so there may be fewer.
Position random_opening(Position position, int moves, Random& random);

}  // namespace ttt
