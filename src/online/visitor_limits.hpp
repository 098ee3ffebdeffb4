#pragma once

#include "online/visitor.hpp"

namespace ttt {

/// Removes the new visitors who are over `max_watchers`, or over `max_sockets_per_seat` for their
/// seat. Returns the error that closes each one's socket.
OutgoingMessages reject_excess_visitors(Visitors& visitors, const Room& room, int max_watchers);

/// Likewise for the visitors who do not know the room's game, and would show it as a standard one.
OutgoingMessages reject_outdated_visitors(Visitors& visitors, const Room& room);

}  // namespace ttt
