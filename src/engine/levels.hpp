#pragma once

// The levels below Master on every board but the classic one. Each errs in the way that people at
// its stage do, rather than by playing well and then throwing in a random move.

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"
#include "rules/random.hpp"

namespace ttt {

/// Any cell next to a mark.
Cell beginner_move(const search::PatternBoard& board, Random& random);

/// Takes a win, and blocks half of the time; otherwise like Beginner.
Cell easy_move(const search::PatternBoard& board, Random& random);

/// Always wins and blocks, and notices most open rows; otherwise builds its own, with no plan.
Cell medium_move(const search::PatternBoard& board, Random& random);

/// Looks a move or two ahead, and now and then does not bother.
Cell hard_move(search::PatternBoard& board, Random& random, Budget& budget);

}  // namespace ttt
