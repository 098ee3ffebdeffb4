#pragma once

#include <cstddef>

#include "engine/game_engine.hpp"
#include "engine/ultimate/engine.hpp"

namespace ttt::ultimate {

/// `position` must be a game of Ultimate.
State state_of(const Position& position);

/// Translates between positions and the compact states of Ultimate's Engine.
class UltimateEngine final : public GameEngine {
 public:
  explicit UltimateEngine(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}

  Cell choose(const Position& position, Level level, Random& random, Budget& budget) override;
  Solution solve(const Position& position, Budget& budget) override;
  MoveValues solve_moves(const Position& position, Budget& budget) override;
  Estimate estimate(const Position& position, int plies, Budget& budget) override;
  std::optional<EstimatedLine> best_line(const Position& position, const LineSearch& search,
                                         Budget& budget) override;
  bool may_be_solved(const Position& position) override;
  void release_memory() override { engine_ = Engine(memory_bytes_); }

 private:
  std::size_t memory_bytes_;
  Engine engine_{memory_bytes_};
};

}  // namespace ttt::ultimate
