#include "room/room.hpp"

#include <algorithm>
#include <utility>

#include "match/pending.hpp"

namespace ttt {
namespace {

template <class Item>
void keep_latest(std::vector<Item>& items, Item item, std::size_t limit) {
  items.push_back(std::move(item));
  if (items.size() > limit) items.erase(items.begin());
}

void add_news(Room& room, const News& news) {
  keep_latest(room.news, news, kept_news);
  ++room.news_count;
}

std::optional<Refusal> step_match(Room& room, Actor actor, const Command& command, Instant now) {
  auto next = step(room.match, actor, command, now);
  if (!next) return next.error();
  room.match = std::move(*next);
  for (const Event& event : std::exchange(room.match.events, {})) add_news(room, event);
  return std::nullopt;
}

/// The two sides never share a character.
void set_character(Room& room, Seat seat, Character wanted) {
  constexpr int count = static_cast<int>(Character::Penguin) + 1;
  const Player* opponent = room.player(other(seat));
  const bool is_taken = opponent != nullptr && opponent->character == wanted;
  room.player(seat)->character =
      is_taken ? static_cast<Character>((static_cast<int>(wanted) + 1) % count) : wanted;
}

std::optional<Refusal> execute(Room& room, Seat seat, const RoomCommand& request, Instant now) {
  if (const auto* join = std::get_if<command::Join>(&request.command)) {
    set_character(room, seat, join->character);
    return std::nullopt;
  }
  if (const auto* react = std::get_if<command::React>(&request.command)) {
    add_news(room, Reacted{seat, react->reaction});
    return std::nullopt;
  }
  if (!room.guest) return Refusal::NoOpponent;
  return step_match(room, room.match.player_of(seat), *std::get_if<Command>(&request.command), now);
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

CommandResult apply_command(Room& room, const SeatKey& key, const RoomCommand& request,
                            Instant now) {
  if (!room.seat_of(key)) {
    const auto* join = std::get_if<command::Join>(&request.command);
    if (join == nullptr || key.empty()) return {Refusal::NotSeated, false};
    if (room.guest) return {Refusal::RoomFull, false};
    room.guest = Player{key, join->character};
    add_news(room, Event{Event::Kind::Joined, Seat::Two});
  }

  const Seat seat = *room.seat_of(key);
  std::vector<Receipt>& receipts = room.player(seat)->receipts;
  const auto earlier = std::ranges::find(receipts, request.id, &Receipt::command_id);
  if (earlier != receipts.end()) return {earlier->refusal, false};

  const std::optional<Refusal> refusal = execute(room, seat, request, now);
  keep_latest(receipts, {request.id, refusal}, kept_receipts);
  return {refusal, true};
}

bool apply_timeout(Room& room, Instant now) {
  const std::optional<Instant> due = deadline(room.match, now);
  return due && now >= *due && !step_match(room, Actor::Watcher, command::Tick{}, now);
}

}  // namespace ttt
