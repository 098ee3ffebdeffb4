#pragma once

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"
#include "engine/search/transposition_table.hpp"
#include "rules/random.hpp"

namespace ttt::search {

/// How to search, within the budget.
struct Style {
  int max_plies = 64;
  /// Each move gets a random bonus of up to this much, so that close choices vary with the seed.
  Score whim = 0;
};

struct Choice {
  Cell cell;
  /// For the side that makes the move.
  Score score = 0;
  /// The depth of the last search that was finished.
  int plies = 0;
  /// More search would not change it: it wins, or everything else loses, or everything does.
  bool is_clear = false;
};

/// For an empty board: a cell at the very middle, or, if there is room, one beside those.
Cell opening_move(Shape shape, Random& random);

/// Searches an unfinished position ever deeper, until the budget is spent or the choice is clear.
/// Even with no budget at all it takes a win, blocks a five and makes a plausible move.
Choice search_root(PatternBoard& board, TranspositionTable& table, Style style, Random& random,
                   Budget& budget);

}  // namespace ttt::search
