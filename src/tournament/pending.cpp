#include "tournament/pending.hpp"

#include "tournament/pairing.hpp"

namespace ttt {
namespace {

GameOrder order_for(const Tournament& tournament, const Pairing& pairing) {
  GameOrder order{.seats = {},
                  .board = tournament.options.board,
                  .clock = tournament.options.clock,
                  .must_stop = tournament.is_stopping};
  for (std::size_t seat = 0; seat < order.seats.size(); ++seat) {
    const Entrant& entrant = tournament.entrant(pairing.players[seat]);
    order.seats[seat] = {entrant.key, entrant.character, pairing.players[seat]};
    order.must_stop |= entrant.is_removed;
  }
  return order;
}

}  // namespace

TournamentPending pending(const Tournament& tournament) {
  TournamentPending due;
  if (tournament.is_under_way() && !tournament.is_stopping)
    due.deadline =
        std::min(tournament.phase_ends, rematch_time(tournament).value_or(Instant::max()));
  for (const Pairing& pairing : tournament.pairings)
    due.games.emplace(pairing.game, order_for(tournament, pairing));
  return due;
}

}  // namespace ttt
