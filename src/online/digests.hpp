#pragma once

// One-way hashes of a player's secret token. Only these are stored or sent, never the token.

#include <string_view>

#include "room/ids.hpp"

namespace ttt {

/// Empty for an empty token. Stored rooms hold these, so the algorithm must never change.
SeatKey seat_key_of(std::string_view token);

/// The id of the room that `token` creates. It is always the same, so a `create` is safe to retry.
RoomId room_id_of(std::string_view token);

}  // namespace ttt
