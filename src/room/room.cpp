#include "room/room.hpp"

#include <algorithm>
#include <utility>

#include "match/pending.hpp"

namespace ttt {
namespace {

template <class Item>
void keep_latest(std::vector<Item>& items, Item item, std::size_t most) {
  items.push_back(std::move(item));
  if (items.size() > most) items.erase(items.begin());
}

void publish(Room& room, const News& news) {
  keep_latest(room.news, news, kept_news);
  ++room.news_count;
}

std::optional<Refusal> step_match(Room& room, Actor actor, const Command& command, Instant now) {
  auto next = step(room.match, actor, command, now);
  if (!next) return next.error();
  room.match = std::move(*next);
  for (const Event& event : std::exchange(room.match.events, {})) publish(room, event);
  return std::nullopt;
}

/// The two sides never share a character.
void dress(Room& room, Seat seat, Character wanted) {
  constexpr int count = static_cast<int>(Character::Penguin) + 1;
  const Player* opponent = room.player(other(seat));
  const bool is_taken = opponent != nullptr && opponent->character == wanted;
  room.player(seat)->character =
      is_taken ? static_cast<Character>((static_cast<int>(wanted) + 1) % count) : wanted;
}

std::optional<Refusal> carry_out(Room& room, Seat seat, const RoomCommand& order, Instant now) {
  if (const auto* join = std::get_if<command::Join>(&order.command)) {
    dress(room, seat, join->character);
    return std::nullopt;
  }
  if (const auto* react = std::get_if<command::React>(&order.command)) {
    publish(room, Reacted{seat, react->reaction});
    return std::nullopt;
  }
  if (!room.guest) return Refusal::NoOpponent;
  return step_match(room, room.match.player_of(seat), *std::get_if<Command>(&order.command), now);
}

}  // namespace

std::optional<Seat> Room::seat_of(const SeatKey& key) const {
  if (key == host.key) return Seat::One;
  if (guest && key == guest->key) return Seat::Two;
  return std::nullopt;
}

const Player* Room::player(Seat seat) const {
  if (seat == Seat::One) return &host;
  return guest ? &*guest : nullptr;
}

Player* Room::player(Seat seat) { return const_cast<Player*>(std::as_const(*this).player(seat)); }

Room new_room(Player host, Shape board, MoveClock clock, Instant now) {
  const Settings settings{
      .opponent = Opponent::Online, .first = FirstMove::Alternate, .clock = clock};
  Room room{new_match(settings, board, Random(0), now), std::move(host)};
  room.match.events.clear();
  return room;
}

CommandResult apply_command(Room& room, const SeatKey& key, const RoomCommand& order, Instant now) {
  if (!room.seat_of(key)) {
    const auto* join = std::get_if<command::Join>(&order.command);
    if (join == nullptr || key.empty()) return {Refusal::NotSeated, false};
    if (room.guest) return {Refusal::RoomFull, false};
    room.guest = Player{key, join->character};
    publish(room, Event{Event::Kind::Joined, Seat::Two});
  }

  const Seat seat = *room.seat_of(key);
  std::vector<Receipt>& receipts = room.player(seat)->receipts;
  const auto earlier = std::ranges::find(receipts, order.id, &Receipt::command_id);
  if (earlier != receipts.end()) return {earlier->refusal, false};

  const std::optional<Refusal> refusal = carry_out(room, seat, order, now);
  keep_latest(receipts, {order.id, refusal}, kept_receipts);
  return {refusal, true};
}

bool apply_timeout(Room& room, Instant now) {
  const std::optional<Instant> due = deadline(room.match, now);
  return due && now >= *due && !step_match(room, Actor::Watcher, command::Tick{}, now);
}

}  // namespace ttt
