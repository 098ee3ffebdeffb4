#pragma once

// No command loses a game or a score for good. `step` compares the match before and after each
// command, and keeps what has gone in `Match::discarded`, from where Undo brings it back.

#include "match/match.hpp"

namespace ttt {

/// Keeps each table of `before` that holds play or points which `after` lacks. What is kept already
/// stays: no person has moved since, so it holds all that is worth having.
///
/// With `returns_to_opponent`, Undo also leads back to a played game that was only set aside.
void keep_discarded(const Match& before, Match& after, bool returns_to_opponent);

/// Whether Undo brings back what was discarded, rather than take back a turn of this game.
bool undo_brings_back(const Match& match);

/// Puts `match.discarded`, which must exist, back in play.
void bring_back(Match& match);

/// Exchanges the table in play with the one that is set aside.
void swap_tables(Match& match);

}  // namespace ttt
