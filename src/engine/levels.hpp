#pragma once

// The levels from Beginner to Hard on every board but the classic one. Each makes the kind of
// mistake that a person of that strength makes, instead of mixing strong moves with random ones.

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"
#include "rules/random.hpp"

namespace ttt {

/// Plays a random cell next to a mark.
Cell beginner_move(const search::PatternBoard& board, Random& random);

/// Takes a win, and blocks half of the time; otherwise like Beginner.
Cell easy_move(const search::PatternBoard& board, Random& random);

/// Always takes a win and blocks one, and usually makes or prevents an open four. Otherwise it
/// extends its own rows, with no search.
Cell medium_move(const search::PatternBoard& board, Random& random);

/// Searches two plies with a noisy evaluation. When not threatened, it sometimes plays as Medium.
Cell hard_move(search::PatternBoard& board, Random& random, Budget& budget);

}  // namespace ttt
