#include "online/visitor_limits.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "online/limits.hpp"
#include "online/log.hpp"

namespace ttt {

OutgoingMessages reject_excess_visitors(const Visitors& visitors,
                                        const std::function<bool(const SeatKey&)>& has_seat,
                                        int max_watchers) {
  if (std::ssize(visitors) <= std::min(max_watchers, max_sockets_per_seat)) return {};
  OutgoingMessages rejections;
  std::map<SeatKey, int> counts;
  for (const Visitor& visitor : visitors) {
    const bool is_seated = has_seat(visitor.key);
    const int count = ++counts[is_seated ? visitor.key : ""];
    if (count <= (is_seated ? max_sockets_per_seat : max_watchers) || !visitor.is_new) continue;
    log_throttled(is_seated ? fmt::format("Refused a player's tab: a seat takes at most {} sockets",
                                          max_sockets_per_seat)
                            : "Refused a watcher: over --max-watchers");
    rejections.push_back(closing_error_to(
        visitor.client, ErrorCode::TooManyWatchers,
        is_seated ? fmt::format("a seat takes at most {} sockets", max_sockets_per_seat)
                  : fmt::format("at most {} watchers are allowed", max_watchers)));
  }
  return rejections;
}

OutgoingMessages reject_outdated_visitors(const Visitors& visitors, const Room& room) {
  if (room.variant() == Variant::Standard) return {};
  OutgoingMessages rejections;
  for (const Visitor& visitor : visitors) {
    if (std::ranges::count(visitor.variants, room.variant()) > 0) continue;
    // Release 1's page answers this code by asking to be closed and opened, which updates it.
    rejections.push_back(closing_error_to(
        visitor.client, ErrorCode::BadMessage,
        fmt::format(R"(this room plays {}, which "games" does not list: update the client)",
                    to_string(room.variant()))));
  }
  return rejections;
}

}  // namespace ttt
