#include "room/room_view.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "room/attendance.hpp"

namespace ttt {
namespace {

std::optional<Seat> awaited_seat(const Room& room, Seat viewer, Presence presence) {
  for (const Seat seat : {other(viewer), viewer}) {
    if (delays_start(room, seat)) return seat;
  }
  if (must_hold_clock(room, presence)) return room.match.game().seat_to_move();
  return std::nullopt;
}

}  // namespace

Presence presence_of(const PlayerViews& players) {
  const auto is_here = [](std::optional<PlayerView> player) { return player && !player->is_away; };
  return {is_here(players[0]), is_here(players[1])};
}

RoomView view(const Room& room, std::optional<Seat> seat, const PlayerViews& players,
              std::int64_t news_seen, Instant now) {
  const Actor viewer = seat && !room.is_called_off() ? room.match.player_of(*seat) : Actor::Watcher;
  RoomView shown{seat, players, !seat && !room.guest, view(room.match, viewer, now)};
  if (!room.guest) shown.match.status.code = Status::Code::Waiting;
  if (room.tournament) {
    shown.called_off = room.tournament->called_off;
    shown.match.actions.rematch = false;
  }
  if (!room.guest || room.is_called_off()) {
    shown.match.actions = {};
    for (SeatView& side : shown.match.seats) side.is_to_move = false;
  }

  shown.waiting_for = awaited_seat(room, seat.value_or(Seat::Two), presence_of(players));
  if (shown.waiting_for) shown.match.actions.start = false;
  shown.was_forfeited = room.was_forfeited;
  if (seat) {
    shown.needs_seen = needs_to_see(room, *seat);
    if (must_wait_to_open(room, *seat)) {
      shown.match.actions.play = false;
      shown.match.seats[static_cast<std::size_t>(*seat)].is_to_move = false;
    }
    // Not for watchers, who could take the seat there.
    if (room.next_room && room.next_room->seat != *seat) shown.next_room = room.next_room->id;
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
