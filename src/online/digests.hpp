#pragma once

// A token goes no further than here. What is made from it cannot be turned back.

#include <string_view>

#include "room/ids.hpp"

namespace ttt {

/// Empty for an empty token. Stored rooms hold these, so the recipe never changes.
SeatKey seat_key_of(std::string_view token);

/// The room that `token` creates: always the same one, so creating can be tried again.
RoomId room_id_of(std::string_view token);

}  // namespace ttt
