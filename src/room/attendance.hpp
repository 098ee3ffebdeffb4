#pragma once

// Whom a room's game is waiting for. Two rules keep anybody from losing a game unseen:
//
// 1. A game begins when both players are there and have seen it.
// 2. Until a player has moved in it, their clock runs only while they are there, and only in a turn
//    that they have seen.
//
// A tournament's game has only the first rule, because a whole class would wait for a held clock.

#include "room/room.hpp"

namespace ttt {

/// Whether `seat` has put a mark on the board in this game. A missed turn does not count.
bool has_moved(const Game& game, Seat seat);

/// Rule 1: the game cannot begin, because `seat` has not seen it.
bool delays_start(const Room& room, Seat seat);

/// Rule 1: `seat` may not make the first move yet. Where rule 2 protects their opponent, a player
/// whose client does not confirm always may, because it could not tell them why to wait.
bool must_wait_to_open(const Room& room, Seat seat);

/// Rule 2: the clock of the seat to move may not run.
bool must_hold_clock(const Room& room, Presence presence);

/// One of the rules is waiting for `seat` to see the board as it is now.
bool needs_to_see(const Room& room, Seat seat);

/// Brings the room in line with both rules. Returns whether it has changed.
bool apply_attendance(Room& room, Presence presence, Instant now);

}  // namespace ttt
