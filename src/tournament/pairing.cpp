#include "tournament/pairing.hpp"

#include <cstdlib>
#include <tuple>
#include <utility>

namespace ttt {
namespace {

/// The longest wait first.
using Queue = std::vector<const Entrant*>;

bool is_free(const Tournament& tournament, const Entrant& entrant) {
  return tournament.phase == TournamentPhase::Running && entrant.is_present &&
         !entrant.is_resting && !entrant.is_removed &&
         tournament.pairing_of(tournament.number_of(entrant)) == nullptr;
}

Queue queue_of(const Tournament& tournament) {
  Queue queue;
  for (const Entrant& entrant : tournament.entrants) {
    if (entrant.waiting_since) queue.push_back(&entrant);
  }
  std::ranges::sort(queue, {},
                    [](const Entrant* each) { return std::pair(*each->waiting_since, each); });
  return queue;
}

bool have_just_met(const Tournament& tournament, const Entrant& a, const Entrant& b) {
  return a.last_opponent == tournament.number_of(b) || b.last_opponent == tournament.number_of(a);
}

/// Whether pairing the first in the queue with `opponent` leaves just two, who have just met.
bool leaves_rematch(const Tournament& tournament, const Queue& queue, const Entrant* opponent) {
  if (queue.size() != 4) return false;
  Queue rest(queue.begin() + 1, queue.end());
  std::erase(rest, opponent);
  return have_just_met(tournament, *rest[0], *rest[1]);
}

/// How much a game between the two would take one of them further from even first moves.
int first_move_clash(const Entrant& a, const Entrant& b) {
  const auto [low, high] = std::minmax({a.first_move_balance(), b.first_move_balance()});
  return std::max({low, -high, 0});
}

/// For the first in the queue. Among equals, the one who has waited longest.
const Entrant* best_opponent(const Tournament& tournament, const Queue& queue) {
  const Entrant& player = *queue.front();
  const auto cost = [&](const Entrant* opponent) {
    constexpr int points_per_clash = 4;
    return std::tuple(have_just_met(tournament, player, *opponent),
                      leaves_rematch(tournament, queue, opponent),
                      std::abs(player.points() - opponent->points()) +
                          points_per_clash * first_move_clash(player, *opponent));
  };
  return *std::ranges::min_element(queue.begin() + 1, queue.end(), {}, cost);
}

void add_pairing(Tournament& tournament, const Entrant* first, const Entrant* second) {
  if (second->first_move_balance() < first->first_move_balance()) std::swap(first, second);
  tournament.last_game = GameNumber{static_cast<std::int64_t>(tournament.last_game) + 1};
  const Pairing pairing{tournament.last_game,
                        {tournament.number_of(*first), tournament.number_of(*second)}};
  tournament.pairings.push_back(pairing);
  for (const PlayerNumber number : pairing.players)
    tournament.entrant(number).waiting_since.reset();
}

}  // namespace

void pair_free_players(Tournament& tournament, Instant now) {
  for (Entrant& entrant : tournament.entrants) {
    entrant.waiting_since = is_free(tournament, entrant)
                                ? std::optional(entrant.waiting_since.value_or(now))
                                : std::nullopt;
  }
  for (Queue queue = queue_of(tournament); queue.size() >= 2;) {
    const bool may_wait = queue.size() == 2 && !tournament.pairings.empty();
    if (may_wait && have_just_met(tournament, *queue[0], *queue[1]) &&
        now < *rematch_time(tournament))
      return;
    const Entrant* opponent = best_opponent(tournament, queue);
    add_pairing(tournament, queue.front(), opponent);
    queue.erase(queue.begin());
    std::erase(queue, opponent);
  }
}

std::optional<Instant> rematch_time(const Tournament& tournament) {
  const Queue queue = queue_of(tournament);
  if (queue.size() < 2) return std::nullopt;
  return *queue.front()->waiting_since + wait_for_another;
}

}  // namespace ttt
