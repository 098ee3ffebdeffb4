#pragma once

// One-way hashes of a player's secret token. Only these are stored or sent, never the token.

#include <string_view>

#include "tournament/class_code.hpp"
#include "tournament/tournament.hpp"

namespace ttt {

/// Empty for an empty token. Stored rooms hold these, so the algorithm must never change.
SeatKey seat_key_of(std::string_view token);

/// The id of the room that `token` creates. It is always the same, so a `create` is safe to retry.
RoomId room_id_of(std::string_view token);

/// Likewise for a tournament.
ClassCode class_code_of(std::string_view token);

/// The room of a tournament's game. Every node derives the same id, and no pupil can guess one.
RoomId room_id_of(const SeatKey& teacher, GameNumber game);

}  // namespace ttt
