#include "online/visitor_limits.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "online/limits.hpp"
#include "online/log.hpp"

namespace ttt {

OutgoingMessages reject_excess_visitors(Visitors& visitors, const Room& room, int max_watchers) {
  if (std::ssize(visitors) <= std::min(max_watchers, max_sockets_per_seat)) return {};
  OutgoingMessages rejections;
  std::map<std::optional<Seat>, int> counts;
  for (Visitor& visitor : std::exchange(visitors, {})) {
    const std::optional<Seat> seat = room.seat_of(visitor.key);
    if (++counts[seat] <= (seat ? max_sockets_per_seat : max_watchers) || !visitor.is_new) {
      visitors.push_back(std::move(visitor));
      continue;
    }
    log_throttled(seat ? fmt::format("Refused a player's tab: a seat takes at most {} sockets",
                                     max_sockets_per_seat)
                       : "Refused a watcher: over --max-watchers");
    rejections.push_back(
        closing_error_to(visitor.client, ErrorCode::TooManyWatchers,
                         seat ? fmt::format("a seat takes at most {} sockets", max_sockets_per_seat)
                              : fmt::format("a room takes at most {} watchers", max_watchers)));
  }
  return rejections;
}

OutgoingMessages reject_outdated_visitors(Visitors& visitors, const Room& room) {
  if (room.variant() == Variant::Standard) return {};
  OutgoingMessages rejections;
  std::erase_if(visitors, [&](const Visitor& visitor) {
    if (std::ranges::count(visitor.variants, room.variant()) > 0) return false;
    // Release 1's page answers this code by asking to be closed and opened, which updates it.
    rejections.push_back(closing_error_to(
        visitor.client, ErrorCode::BadMessage,
        fmt::format(R"(this room plays {}, which "games" does not list: update the client)",
                    to_string(room.variant()))));
    return true;
  });
  return rejections;
}

}  // namespace ttt
