#pragma once

#include <cstddef>

#include "engine/game_engine.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"

namespace ttt {

/// The standard game, on every board. Its search and its solver assume that an extra mark never
/// hurts, which is false in the other games.
class StandardEngine final : public GameEngine {
 public:
  StandardEngine(std::size_t search_bytes, std::size_t solver_bytes)
      : search_bytes_(search_bytes), solver_bytes_(solver_bytes) {}

  Cell choose(const Position& position, Level level, Random& random, Budget& budget) override;
  Solution solve(const Position& position, Budget& budget) override;
  MoveValues solve_moves(const Position& position, Budget& budget) override;
  Estimate estimate(const Position& position, int plies, Budget& budget) override;
  std::optional<EstimatedLine> best_line(const Position& position, const LineSearch& search,
                                         Budget& budget) override;
  void release_memory() override;

  search::Engine& search() { return search_; }
  Solver& solver() { return solver_; }

 private:
  std::size_t search_bytes_;
  std::size_t solver_bytes_;
  search::Engine search_{search_bytes_};
  Solver solver_{solver_bytes_};
};

}  // namespace ttt
