#pragma once

// The root of the search: iterative deepening with aspiration windows.

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"
#include "engine/search/transposition_table.hpp"
#include "rules/random.hpp"

namespace ttt::search {

/// The options of a search, apart from its budget.
struct Style {
  int max_plies = 64;
  /// Evaluation noise: each root move gets a random bonus of up to this much, so that close choices
  /// vary with the seed.
  Score whim = 0;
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

/// A random first move: a central cell or, if the board is large enough, one next to the centre.
Cell opening_move(Shape shape, Random& random);

/// Searches an unfinished position until the budget is spent, `max_plies` is reached or the choice
/// is clear. Even with a budget of zero it takes a win, blocks a five or makes a plausible move.
Choice search_root(PatternBoard& board, TranspositionTable& table, Style style, Random& random,
                   Budget& budget);

}  // namespace ttt::search
