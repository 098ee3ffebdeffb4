#pragma once

#include <cstddef>

#include "engine/budget.hpp"
#include "engine/solver/solver.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// The computer player.
class Roboto {
 public:
  explicit Roboto(std::size_t memory_bytes = Solver::default_memory) : solver_(memory_bytes) {}

  /// A move in `position`, which must not be finished.
  Cell choose(const Position& position, Level level, Random& random, Budget& budget);

 private:
  Solver solver_;
};

}  // namespace ttt
