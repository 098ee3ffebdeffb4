#include "room/attendance.hpp"

#include <cstddef>
#include <vector>

namespace ttt {
namespace {

bool is_timed_first_turn(const Room& room, Seat seat) {
  const Game& game = room.match.game();
  return room.is_in_play() && !room.tournament && room.match.settings.clock != MoveClock::Off &&
         game.seat_to_move() == seat && !has_moved(game, seat);
}

/// Returns whether the room has changed.
bool update_seen_turns(Room& room, Presence presence) {
  bool has_changed = false;
  for (const Seat seat : both_seats) {
    // Whoever leaves before the other has come must come again.
    if (!presence.has(seat) && delays_start(room, other(seat)) && !delays_start(room, seat)) {
      room.player(seat)->seen_turn.reset();
      has_changed = true;
    }
  }
  for (const Seat seat : both_seats) {
    if (presence.has(seat) && needs_to_see(room, seat) && !room.player(seat)->confirms) {
      room.player(seat)->seen_turn = room.match.turn_id;
      has_changed = true;
    }
  }
  return has_changed;
}

/// A held clock is stored as one that waits for Start, not as a paused one: a node that knows
/// nothing of holding would never resume it. Returns whether the room has changed.
bool update_clock_hold(Room& room, Presence presence, Instant now) {
  TurnTimer& timer = room.match.timer;
  const bool must_hold = must_hold_clock(room, presence);
  if (must_hold ? !timer.is_started : !room.is_clock_held) return false;
  room.is_clock_held = must_hold;
  timer.is_started = !must_hold;
  timer.began = now;
  ++room.match.revision;
  return true;
}

}  // namespace

bool has_moved(const Game& game, Seat seat) {
  const std::vector<Move>& moves = game.position.moves();
  for (std::size_t i = seat == game.starter ? 0 : 1; i < moves.size(); i += 2) {
    if (moves[i] != pass) return true;
  }
  return false;
}

bool delays_start(const Room& room, Seat seat) {
  return room.is_in_play() && room.match.game().position.moves().empty() &&
         room.player(seat)->seen_turn != room.match.turn_id;
}

bool must_wait_to_open(const Room& room, Seat seat) {
  return (room.player(seat)->confirms || room.tournament) && delays_start(room, other(seat));
}

bool must_hold_clock(const Room& room, Presence presence) {
  const Seat mover = room.match.game().seat_to_move();
  return is_timed_first_turn(room, mover) &&
         (!presence.has(mover) || needs_to_see(room, mover) || delays_start(room, other(mover)));
}

bool needs_to_see(const Room& room, Seat seat) {
  return delays_start(room, seat) ||
         (is_timed_first_turn(room, seat) && room.player(seat)->seen_turn != room.match.turn_id);
}

bool apply_attendance(Room& room, Presence presence, Instant now) {
  const bool has_changed = update_seen_turns(room, presence);
  return update_clock_hold(room, presence, now) || has_changed;
}

}  // namespace ttt
