#pragma once

#include <cstddef>

#include "engine/budget.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The computer player. Master remembers its searches, so keep one Roboto for a whole game; the
/// same questions, seeds and node budgets in the same order get the same answers everywhere.
class Roboto {
 public:
  static constexpr std::size_t default_memory = std::size_t{32} << 20;

  /// Memory is taken only as it is needed, and none on the classic board.
  explicit Roboto(std::size_t memory_bytes = default_memory);

  /// A legal move in `position`, which must not be finished, however little budget is left.
  Cell choose(const Position& position, Level level, Random& random, Budget& budget);

  /// For the coach, which shares Roboto's memory rather than taking as much again.
  search::Engine& engine() { return engine_; }
  Solver& solver() { return solver_; }

 private:
  search::Engine engine_;
  Solver solver_;
};

}  // namespace ttt
