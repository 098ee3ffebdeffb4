#pragma once

// Each function gives the errors that close the sockets of those who may not stay.

#include <functional>

#include "online/visitor.hpp"

namespace ttt {

/// The new visitors who are over `max_watchers`, or over `max_sockets_per_seat` for their seat.
OutgoingMessages reject_excess_visitors(const Visitors& visitors,
                                        const std::function<bool(const SeatKey&)>& has_seat,
                                        int max_watchers);

/// The visitors who do not know the room's game, and would show it as a standard one.
OutgoingMessages reject_outdated_visitors(const Visitors& visitors, const Room& room);

}  // namespace ttt
