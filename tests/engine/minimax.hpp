#pragma once

// Reference implementations for the solver's tests. They share no code with it and use no cut-offs.

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/solver/solver.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// A fixed seed in an ordinary run. With `--gtest_shuffle --gtest_repeat=N` it differs in each
/// repetition, which turns the random tests into a soak test.
std::uint64_t soak_seed();

/// A random unfinished position with `empty_cells` left, passes among its moves. Nobody is ever one
/// move from a line unless every cell would do that, so the play still to come is not trivial.
Position random_position(Shape shape, int empty_cells, Random& random);

/// Plain minimax over the cells that are empty at the start, of which there may be 32.
class Minimax {
 public:
  explicit Minimax(const Position& start);

  /// The value of playing `cell`, for the side to move at the start.
  Value value_of(Cell cell);
  Value value();

 private:
  int score(std::uint32_t mine, std::uint32_t theirs, Mark mover);
  int score_of(int index, std::uint32_t mine, std::uint32_t theirs, Mark mover);

  Board board_;
  Mark first_;
  std::vector<Cell> cells_;
  /// The score of each position for the side that has just moved.
  std::unordered_map<std::uint64_t, int> scores_;
};

}  // namespace ttt
