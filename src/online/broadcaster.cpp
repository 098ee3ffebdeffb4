#include "online/broadcaster.hpp"

#include <map>
#include <utility>

#include "online/presence.hpp"
#include "room/attendance.hpp"

namespace ttt {

void Broadcaster::broadcast(const RoomId& id, const Room& room, Visitors& visitors,
                            const NodeContext& context, OutgoingMessages& messages) {
  const Summary current{room.match.revision,
                        room.news_count,
                        player_views(room, context),
                        {needs_to_see(room, Seat::One), needs_to_see(room, Seat::Two)},
                        room.next_room};
  const Summary previous = std::exchange(last_sent_, current);
  // Visitors who get the same view share one serialised text.
  std::map<std::pair<std::optional<Seat>, std::int64_t>, std::shared_ptr<const std::string>> texts;
  for (Visitor& visitor : visitors) {
    const bool is_new = std::exchange(visitor.is_new, false);
    if (!is_new && current == previous) continue;
    const std::optional<Seat> seat = room.seat_of(visitor.key);
    // A new visitor is not told of events and reactions from before they came.
    const std::int64_t news_seen = is_new ? current.news_count : previous.news_count;
    auto& text = texts[{seat, news_seen}];
    if (!text) {
      text = std::make_shared<const std::string>(
          room_message(id, view(room, seat, current.players, news_seen, context.now)));
    }
    messages.push_back({visitor.client, text});
  }
}

}  // namespace ttt
