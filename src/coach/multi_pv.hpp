#pragma once

#include <optional>
#include <vector>

#include "engine/game_engine.hpp"

namespace ttt::coach {

/// A search for several best moves at once (multi-PV) that can be interrupted and resumed. At each
/// depth it finds the best move, then the best of the rest, and so on.
class MultiPv {
 public:
  /// Says which moves are left out, and how many lines to find among the others. There must be that
  /// many. Any that are missing are found at once, by a very short search.
  void aim(const Position& position, std::vector<Cell> skipped, std::size_t count,
           GameEngine& engine);

  void deepen(const Position& position, GameEngine& engine, Budget& budget);
  /// Whether a deeper search could change the lines.
  bool can_deepen(const Position& position) const;

  /// Those of the last depth that was completed, best first.
  const std::vector<EstimatedLine>& lines() const { return lines_; }
  int plies() const { return plies_; }

 private:
  LineSearch search_after(const std::vector<EstimatedLine>& found, int plies) const;

  std::vector<Cell> skipped_;
  std::vector<EstimatedLine> lines_;
  int plies_ = 0;
  /// What the next depth has found so far.
  std::vector<EstimatedLine> deeper_;
};

}  // namespace ttt::coach
