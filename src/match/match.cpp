#include "match/match.hpp"

#include <algorithm>

namespace ttt {

Seat Game::seat_to_move() const {
  return position.to_move() == position.first() ? starter : other(starter);
}

Mark Game::mark_of(Seat seat) const {
  return seat == starter ? position.first() : other(position.first());
}

std::optional<Seat> Game::winner() const {
  if (resigned) return other(*resigned);
  if (!position.winner()) return std::nullopt;
  return position.winner() == position.first() ? starter : other(starter);
}

bool Game::is_over() const { return resigned || position.is_over(); }

bool Game::was_timeout(int ago) const {
  const auto index = std::ssize(position.moves()) - ago;
  return index >= 0 && (position.moves()[index] == pass || index == random_move);
}

bool Game::person_has_played(Opponent opponent) const {
  const bool computer_opens = opponent == Opponent::Computer && starter == Seat::Two;
  return position.moves().size() > (computer_opens ? 1U : 0U);
}

Millis TurnTimer::elapsed(Instant now) const {
  return std::max(paused_at.value_or(now) - began, Millis::zero());
}

const Table* Match::table_against(Opponent opponent) const {
  if (opponent == settings.opponent) return &table;
  return set_aside ? &*set_aside : nullptr;
}

Table* Match::table_against(Opponent opponent) {
  if (opponent == settings.opponent) return &table;
  return set_aside ? &*set_aside : nullptr;
}

Actor Match::player_of(Seat seat) const {
  if (is_online()) return seat == Seat::One ? Actor::Host : Actor::Guest;
  const bool is_computer = settings.opponent == Opponent::Computer && seat == Seat::Two;
  return is_computer ? Actor::Computer : Actor::Local;
}

bool Match::awaits(Actor actor) const {
  return player_of(game().seat_to_move()) == actor && !game().awaits_start && !game().is_over();
}

bool Match::awaits_person() const {
  const Actor mover = player_of(game().seat_to_move());
  return mover != Actor::Computer && awaits(mover);
}

bool Match::person_has_played() const { return game().person_has_played(settings.opponent); }

}  // namespace ttt
