#pragma once

// The levels below Master. Each overlooks what a person of that strength overlooks, instead of
// mixing strong moves with random ones.

#include "engine/budget.hpp"
#include "engine/ultimate/search.hpp"
#include "rules/random.hpp"

namespace ttt::ultimate {

/// Sees all that Medium sees, and plays the move that appeals least.
Move playmate_move(const State& state, Random& random);

/// Plays anywhere, and notices only one in four of the small boards that it could take.
Move beginner_move(const State& state, Random& random);

/// Takes a win, usually takes a small board, and sometimes blocks one. It never thinks about where
/// it sends the opponent.
Move easy_move(const State& state, Random& random);

/// Takes, blocks and builds in the small boards, and usually sees what it hands to the opponent.
Move medium_move(const State& state, Random& random);

/// Searches two plies, and misjudges each move a little.
Move hard_move(const State& state, Search& search, Random& random, Budget& budget);

/// The move whose score is best once a random amount below `noise` is added to each.
Move best_with_noise(const std::vector<RootMove>& moves, Score noise, Random& random);

}  // namespace ttt::ultimate
