#pragma once

// The root of the search: iterative deepening with aspiration windows.

#include <cstddef>
#include <optional>

#include "engine/budget.hpp"
#include "engine/search/move_history.hpp"
#include "engine/search/pattern_board.hpp"
#include "engine/search/transposition_table.hpp"
#include "rules/random.hpp"

namespace ttt::search {

/// The options of a search, apart from its budget.
struct Style {
  int max_plies = 64;
  /// Evaluation noise: each root move gets a random bonus of up to this much, so that close choices
  /// vary with the seed.
  Score root_noise = 0;
};

/// The result of a search.
struct Choice {
  Cell cell;
  /// For the side that makes the move.
  Score score = 0;
  /// The depth of the last completed iteration.
  int plies = 0;
  /// A deeper search would not change the move: it wins, or it is the only one that does not lose,
  /// or every move loses.
  bool is_clear = false;
};

/// One depth of a search, for a caller that deepens it step by step.
struct Iteration {
  int plies = 1;
  /// At least one empty square must be left.
  SquareSet skipped{};
  /// The move and the score that the depth before gave.
  Square first = no_square;
  Score expected = 0;
};

/// What a search learns, and the next one starts from.
struct SearchMemory {
  explicit SearchMemory(std::size_t table_bytes) : table(table_bytes) {}

  TranspositionTable table;
  MoveHistory history;
};

/// A random first move: a central cell or, if the board is large enough, one next to the centre.
Cell opening_move(Shape shape, Random& random);

/// Searches an unfinished position until the budget is spent, `max_plies` is reached or the choice
/// is clear. Even with a budget of zero it takes a win, blocks a five or makes a plausible move.
Choice search_root(PatternBoard& board, SearchMemory& memory, Style style, Random& random,
                   Budget& budget);

/// The best move that is not skipped, or nothing if the budget runs out.
std::optional<Choice> search_iteration(PatternBoard& board, SearchMemory& memory,
                                       const Iteration& iteration, Budget& budget);

}  // namespace ttt::search
