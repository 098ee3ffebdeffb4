#pragma once

// A room as text for the database.

#include <string>
#include <string_view>

#include "protocol/save.hpp"
#include "room/room.hpp"

namespace ttt {

/// Raise this with any change to the format, `match_json` included, and teach `read_room` the older
/// one.
inline constexpr int room_version = 1;

std::string write_room(const Room& room);
Result<Room, SaveError> read_room(std::string_view text);

Json reacted_json(Reacted reacted);

}  // namespace ttt
