#pragma once

// The playing engine, for any board: an alpha-beta search over a pattern evaluation. It prunes
// heuristically, so its scores are never proofs. docs/engine.md describes the algorithms.

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "engine/search/root.hpp"

namespace ttt::search {

/// Owns the state that lasts from move to move: the evaluation tables for the current shape and the
/// transposition table. Both are built on first use, and again when the shape changes.
class Engine {
 public:
  explicit Engine(std::size_t table_bytes) : table_bytes_(table_bytes) {}

  /// Searches `position` for a move, as `search_root` describes.
  Choice choose(const Position& position, Style style, Random& random, Budget& budget);

  /// One depth of a search of `position`, as `search_iteration` describes.
  std::optional<Choice> iterate(const Position& position, const Iteration& iteration,
                                Budget& budget);

  /// `first`, and then the moves that the last searches expect, as far as the table has them.
  std::vector<Cell> expected_line(const Position& position, Cell first);

  /// The board refers to the engine's tables, so it is valid until the engine gets another shape.
  PatternBoard board_of(const Position& position);

 private:
  SearchMemory& memory();

  std::size_t table_bytes_;
  std::unique_ptr<EvalTables> tables_;
  std::unique_ptr<SearchMemory> memory_;
};

}  // namespace ttt::search
