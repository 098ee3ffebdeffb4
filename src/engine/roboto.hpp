#pragma once

#include <cstddef>
#include <memory>

#include "engine/budget.hpp"
#include "engine/solver/solver.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

class GameEngine;
namespace search {
class Engine;
}

/// The computer player, for every level, game and board. Master keeps its hash tables between
/// moves, so use one Roboto for a whole game. The same calls with the same seeds and node budgets,
/// in the same order, give the same moves on every platform.
class Roboto {
 public:
  static constexpr std::size_t default_memory = std::size_t{32} << 20;

  /// Memory is allocated on demand, and not at all in the classic game.
  explicit Roboto(std::size_t memory_bytes = default_memory);
  /// Gives the solver's hash table a size of its own.
  Roboto(std::size_t search_bytes, std::size_t solver_bytes);
  Roboto(Roboto&& other) noexcept;
  Roboto& operator=(Roboto&& other) noexcept;
  ~Roboto();

  /// A legal move in `position`, which must not be finished, however little budget is left.
  Cell choose(const Position& position, Level level, Random& random, Budget& budget);

  /// Only one game's engine holds memory at a time: asking for another frees the last one's.
  GameEngine& engine_for(Rules rules);

  /// The parts of the standard game's engine, for the coach's work on rows and threats.
  search::Engine& engine();
  Solver& solver();

 private:
  struct Engines;

  std::unique_ptr<Engines> engines_;
};

}  // namespace ttt
