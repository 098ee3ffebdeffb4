#include "room/tournament_game.hpp"

#include <cstddef>

#include "room/attendance.hpp"

namespace ttt {

Room new_tournament_room(const GameOrder& order, Instant now) {
  const auto& [host, guest] = order.seats;
  Room room = new_room({host.key, host.character}, order.board, order.clock, now);
  room.guest = Player{guest.key, guest.character};
  room.tournament = TournamentTerms{{host.number, guest.number}, now + time_to_arrive};
  return room;
}

bool call_off(Room& room, CallOff reason) {
  if (!room.tournament || !room.is_in_play()) return false;
  room.tournament->called_off = reason;
  room.match.timer.is_started = false;
  ++room.match.revision;
  return true;
}

std::optional<GameOutcome> outcome_of(const Room& room) {
  if (!room.tournament || room.is_in_play()) return std::nullopt;
  const Game& game = room.match.game();
  GameOutcome outcome{.has_result = game.is_over(), .winner = game.winner()};
  for (const Seat seat : both_seats) {
    const bool did_not_come = room.tournament->called_off == CallOff::NoShow &&
                              room.player(seat)->seen_turn != room.match.turn_id;
    outcome.was_absent[static_cast<std::size_t>(seat)] =
        did_not_come || (room.was_forfeited && game.resigned == seat);
  }
  return outcome;
}

bool awaits_players(const Room& room) {
  return room.tournament && room.is_in_play() && !room.match.timer.is_started;
}

std::optional<Refusal> tournament_refusal(const Room& room, const RoomCommand& request) {
  if (!room.tournament || std::holds_alternative<command::React>(request.command))
    return std::nullopt;
  if (room.is_called_off()) return Refusal::GameOver;
  if (std::holds_alternative<command::Seen>(request.command)) return std::nullopt;
  const auto* command = std::get_if<Command>(&request.command);
  if (command == nullptr || !is_one_of<command::Play, command::Resign>(*command))
    return Refusal::NotAllowed;
  // Otherwise a player would win a game that they have never seen.
  if (delays_start(room, Seat::One) || delays_start(room, Seat::Two)) return Refusal::NoOpponent;
  return std::nullopt;
}

bool begin_or_call_off(Room& room, Instant now) {
  if (!awaits_players(room)) return false;
  if (delays_start(room, Seat::One) || delays_start(room, Seat::Two))
    return now >= room.tournament->begin_by && call_off(room, CallOff::NoShow);
  room.match.timer.is_started = true;
  room.match.timer.began = now;
  ++room.match.revision;
  return true;
}

}  // namespace ttt
