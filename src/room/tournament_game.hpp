#pragma once

// A room as one game of a tournament. Nobody may hold up a class, so its rules differ:
//
// 1. Both seats are reserved, and there is only one game.
// 2. Its clock starts by itself once both players have seen it, and never stops. If one of them has
//    not seen it within `time_to_arrive`, it is called off and nobody loses.
// 3. Two missed turns in a row lose it, whether or not the player is there.

#include <array>
#include <chrono>
#include <optional>

#include "room/room.hpp"

namespace ttt {

/// Enough for a tablet on poor Wi-Fi to finish showing the last result and to connect.
inline constexpr Millis time_to_arrive = std::chrono::seconds(15);

struct ReservedSeat {
  SeatKey key;
  Character character{};
  PlayerNumber number{};

  friend bool operator==(const ReservedSeat&, const ReservedSeat&) = default;
};

/// What a tournament asks of the room of one game. It is safe to carry out again.
struct GameOrder {
  /// The first moves first.
  std::array<ReservedSeat, 2> seats;
  Rules board;
  MoveClock clock{};
  bool must_stop = false;

  friend bool operator==(const GameOrder&, const GameOrder&) = default;
};

struct GameOutcome {
  /// False for a game that was called off.
  bool has_result = false;
  std::optional<Seat> winner{};
  /// By seat: the player did not come, or lost by missing turns.
  std::array<bool, 2> was_absent{};

  friend bool operator==(GameOutcome, GameOutcome) = default;
};

Room new_tournament_room(const GameOrder& order, Instant now);

/// Calls the game off, unless it has ended. Returns whether the room has changed.
bool call_off(Room& room, CallOff reason);

/// Nothing while the game is in play. After that it never changes.
std::optional<GameOutcome> outcome_of(const Room& room);

// The rest is for room.cpp, and does nothing in a room of no tournament.

/// The game's clock has yet to start.
bool awaits_players(const Room& room);
/// Rule 1.
std::optional<Refusal> tournament_refusal(const Room& room, const RoomCommand& request);
/// Rule 2. Returns whether the room has changed.
bool begin_or_call_off(Room& room, Instant now);

}  // namespace ttt
