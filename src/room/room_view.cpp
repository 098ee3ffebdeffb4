#include "room/room_view.hpp"

#include <algorithm>
#include <span>

namespace ttt {

RoomView view(const Room& room, std::optional<Seat> seat, const PlayerViews& players,
              std::int64_t news_seen, Instant now) {
  const Actor viewer = seat ? room.match.player_of(*seat) : Actor::Watcher;
  RoomView shown{seat, players, !seat && !room.guest, view(room.match, viewer, now), {}};
  if (!room.guest) {
    shown.match.status.code = Status::Code::Waiting;
    shown.match.actions = {};
    for (SeatView& side : shown.match.seats) side.is_to_move = false;
  }

  const auto unseen =
      std::clamp<std::int64_t>(room.news_count - news_seen, 0, std::ssize(room.news));
  for (const News& news : std::span(room.news).last(static_cast<std::size_t>(unseen))) {
    if (const auto* event = std::get_if<Event>(&news)) shown.match.events.push_back(*event);
    if (const auto* reacted = std::get_if<Reacted>(&news)) shown.reactions.push_back(*reacted);
  }
  return shown;
}

}  // namespace ttt
