#pragma once

// The playing engine, for any board. It estimates and prunes, so it chooses well and proves
// nothing. docs/engine.md tells how it works.

#include <cstddef>
#include <memory>
#include <optional>

#include "engine/search/root.hpp"

namespace ttt::search {

/// Keeps what is worth keeping from one move to the next: the tables for the board in play, and
/// what earlier searches found. Nothing is built or allocated until it is needed.
class Engine {
 public:
  explicit Engine(std::size_t table_bytes) : table_bytes_(table_bytes) {}

  /// See `search_root`.
  Choice choose(const Position& position, Style style, Random& random, Budget& budget);

  /// The board is good until the engine is next given a position of another shape.
  PatternBoard board_of(const Position& position);

 private:
  std::size_t table_bytes_;
  std::unique_ptr<EvalTables> tables_;
  std::optional<TranspositionTable> table_;
};

}  // namespace ttt::search
