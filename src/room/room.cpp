#include "room/room.hpp"

#include <algorithm>
#include <utility>

#include "match/pending.hpp"
#include "room/attendance.hpp"
#include "room/tournament_game.hpp"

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

/// Keeps the room's own records in step with its match.
void note_event(Room& room, const Event& event) {
  add_news(room, event);
  if (event.kind == Event::Kind::Moved && !room.match.game().was_timeout()) {
    room.player(event.seat)->missed_turns = 0;
  }
  if (event.kind == Event::Kind::Began) {
    for (const Seat seat : both_seats) room.player(seat)->missed_turns = 0;
    room.is_clock_held = room.was_forfeited = false;
  }
}

/// Made from what the room stores, so that every node plays the same random move, and every room
/// and turn its own.
Random random_of(const Room& room) {
  auto seed = static_cast<std::uint64_t>(room.match.turn_id);
  for (const unsigned char byte : room.host.key) seed = Random(seed + byte).next();
  return Random(seed);
}

std::optional<Refusal> step_match(Room& room, Actor actor, const Command& command, Instant now) {
  auto next = step(room.match, actor, command, now);
  if (!next) return next.error();
  room.match = std::move(*next);
  for (const Event& event : std::exchange(room.match.events, {})) note_event(room, event);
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

std::optional<Refusal> execute_in_match(Room& room, Seat seat, const Command& command,
                                        Instant now) {
  if (std::holds_alternative<command::Play>(command) && must_wait_to_open(room, seat)) {
    return Refusal::NoOpponent;
  }
  if (const auto refusal = step_match(room, room.match.player_of(seat), command, now)) {
    return refusal;
  }
  // Somebody is here after all, so the next timeout must pass the turn, not stop the clock again.
  if (std::holds_alternative<command::Start>(command)) room.match.timer.timeouts = 0;
  if (room.next_room && room.next_room->seat == seat) room.next_room.reset();
  return std::nullopt;
}

std::optional<Refusal> execute(Room& room, Seat seat, const RoomCommand& request, Instant now) {
  if (const auto refusal = tournament_refusal(room, request)) return refusal;
  if (const auto* join = std::get_if<command::Join>(&request.command)) {
    set_character(room, seat, join->character);
    return std::nullopt;
  }
  if (const auto* react = std::get_if<command::React>(&request.command)) {
    add_news(room, Reacted{seat, react->reaction});
    return std::nullopt;
  }
  if (!room.guest) return Refusal::NoOpponent;
  if (const auto* seen = std::get_if<command::Seen>(&request.command)) {
    if (seen->turn_id != room.match.turn_id) return Refusal::StaleTurn;
    room.player(seat)->seen_turn = seen->turn_id;
    return std::nullopt;
  }
  if (const auto* invite = std::get_if<command::Invite>(&request.command)) {
    room.next_room = NextRoom{seat, invite->room};
    return std::nullopt;
  }
  return execute_in_match(room, seat, *std::get_if<Command>(&request.command), now);
}

/// Returns whether the time was up.
bool apply_timeout(Room& room, Presence presence, Instant now) {
  const std::optional<Instant> due = deadline(room.match, now);
  const Game& game = room.match.game();
  if (!due || now < *due || !room.is_in_play()) return false;

  const Seat seat = game.seat_to_move();
  int& missed = room.player(seat)->missed_turns;
  missed = std::min(missed + 1, missed_turns_to_lose);
  const bool has_left =
      !presence.has(seat) && has_moved(game, Seat::One) && has_moved(game, Seat::Two);
  room.was_forfeited = missed == missed_turns_to_lose && (has_left || room.tournament);
  if (room.was_forfeited) {
    step_match(room, room.match.player_of(seat), command::Resign{room.match.turn_id}, now);
  } else {
    // The match stops its clock at the second timeout in a row, whoever had the first.
    if (room.tournament) room.match.timer.timeouts = 0;
    room.match.random = random_of(room);
    step_match(room, Actor::Watcher, command::Tick{}, now);
  }
  return true;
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

Room new_room(Player host, Rules board, MoveClock clock, Instant now) {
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
    room.guest = Player{.key = key, .character = join->character, .seen_turn = room.match.turn_id};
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

bool advance(Room& room, Presence presence, Instant now) {
  bool has_changed = apply_attendance(room, presence, now);
  has_changed |= begin_or_call_off(room, now);
  if (!apply_timeout(room, presence, now)) return has_changed;
  apply_attendance(room, presence, now);
  return true;
}

std::optional<Instant> deadline(const Room& room, Instant now) {
  if (awaits_players(room)) return room.tournament->begin_by;
  return deadline(room.match, now);
}

}  // namespace ttt
