#pragma once

// A room as text for the database.

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/save.hpp"
#include "room/room.hpp"

namespace ttt {

/// Raise this with any change to the format, the match's included, and teach `read_room` the older
/// one. An optional field that an older node can ignore and drop, and still play on, needs none.
/// Version 2 adds the games other than the standard one, and tournaments' games. Any other room is
/// still written as 1.
inline constexpr std::int64_t room_version = 2;

std::string write_room(const Room& room);
Result<Room, SaveError> read_room(std::string_view text);

}  // namespace ttt
