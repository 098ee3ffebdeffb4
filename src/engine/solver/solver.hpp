#pragma once

// The exact solver of the standard game, for any unfinished position on any board. Every value that
// it returns is proved; if the budget runs out first, it returns Unknown. docs/solver.md describes
// the algorithms. For a position of any game, ask `Roboto::engine_for(position.rules())`.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/budget.hpp"
#include "engine/value.hpp"
#include "rules/position.hpp"

namespace ttt {

/// Keeps its proofs between calls on the same shape of board, so use one Solver for a whole game.
class Solver {
 public:
  static constexpr std::size_t default_memory = std::size_t{24} << 20;

  /// Memory is allocated on demand, up to `memory_bytes`.
  explicit Solver(std::size_t memory_bytes = default_memory);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  Solution solve(const Position& position, Budget& budget);

  /// Every empty cell in reading order, with the value of playing there for the side to move.
  std::vector<std::pair<Cell, Value>> solve_moves(const Position& position, Budget& budget);

  /// A move that is proved to win, if one is found.
  std::optional<Cell> winning_move(const Position& position, Budget& budget);

  /// A number of marks within which `winner`, to move or not, is proved to win. A faster win may
  /// exist.
  std::optional<int> marks_to_win(const Position& position, Mark winner, Budget& budget);

  /// A move that is proved not to lose, if one is found: `favourite` wherever that can be proved.
  std::optional<Cell> safe_move(const Position& position, Cell favourite, Budget& budget);

 private:
  class Search;

  /// The search state, set to `position`. It is rebuilt if the shape has changed.
  Search& search_at(const Position& position);

  std::size_t memory_bytes_;
  std::unique_ptr<Search> search_;
};

}  // namespace ttt
