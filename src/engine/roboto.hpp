#pragma once

#include <cstddef>

#include "engine/budget.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The computer player, for every level and board. Master keeps its hash tables between moves, so
/// use one Roboto for a whole game. The same calls with the same seeds and node budgets, in the
/// same order, give the same moves on every platform.
class Roboto {
 public:
  static constexpr std::size_t default_memory = std::size_t{32} << 20;

  /// Memory is allocated on demand, and not at all on the classic board.
  explicit Roboto(std::size_t memory_bytes = default_memory);

  /// A legal move in `position`, which must not be finished, however little budget is left.
  Cell choose(const Position& position, Level level, Random& random, Budget& budget);

  /// The coach uses these, so that it needs no hash tables of its own.
  search::Engine& engine() { return engine_; }
  Solver& solver() { return solver_; }

 private:
  search::Engine engine_;
  Solver solver_;
};

}  // namespace ttt
