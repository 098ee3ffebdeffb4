#include "tournament/view.hpp"

#include <tuple>
#include <utility>

namespace ttt {
namespace {

PlayerStatus status_of(const Tournament& tournament, const Entrant& entrant) {
  if (entrant.is_removed) return PlayerStatus::Removed;
  if (tournament.pairing_of(tournament.number_of(entrant)) != nullptr) return PlayerStatus::Playing;
  if (tournament.phase > TournamentPhase::Running) return PlayerStatus::Finished;
  if (entrant.is_resting) return PlayerStatus::Resting;
  if (!entrant.is_present) return PlayerStatus::Away;
  if (tournament.phase == TournamentPhase::Lobby) return PlayerStatus::Ready;
  if (tournament.pairings.empty()) return PlayerStatus::Alone;
  const auto waiting = std::ranges::count_if(
      tournament.entrants, [](const Entrant& each) { return each.waiting_since.has_value(); });
  return waiting > 1 ? PlayerStatus::WaitingForAnother : PlayerStatus::WaitingForAnybody;
}

Standing standing_of(const Tournament& tournament, const Entrant& entrant) {
  const auto ahead = std::ranges::count_if(tournament.entrants, [&](const Entrant& rival) {
    return !rival.is_removed && rival.points() > entrant.points();
  });
  return {.number = tournament.number_of(entrant),
          .character = entrant.character,
          .place = static_cast<int>(ahead) + 1,
          .points = entrant.points(),
          .wins = entrant.wins,
          .draws = entrant.draws,
          .losses = entrant.losses,
          .status = status_of(tournament, entrant)};
}

std::vector<Standing> standings_of(const Tournament& tournament) {
  std::vector<Standing> standings;
  for (const Entrant& entrant : tournament.entrants) {
    if (!entrant.is_removed) standings.push_back(standing_of(tournament, entrant));
  }
  std::ranges::sort(standings, {}, [](const Standing& each) {
    return std::tuple(each.place, -each.wins, each.number);
  });
  return standings;
}

}  // namespace

TournamentView view(const Tournament& tournament, const SeatKey& key, const RoomFinder& room_of) {
  TournamentView shown{
      .options = tournament.options,
      .phase = tournament.phase,
      .phase_ends = tournament.is_under_way() ? std::optional(tournament.phase_ends) : std::nullopt,
      .is_door_open = tournament.is_door_open,
      .player_count = tournament.player_count(),
      .is_teacher = key == tournament.teacher,
      .join_refusal = join_refusal(tournament, key)};

  if (const Entrant* entrant = tournament.find_entrant(key))
    shown.own = standing_of(tournament, *entrant);
  const bool is_player = shown.own && shown.own->status != PlayerStatus::Removed;
  if (shown.is_teacher || (is_player && tournament.phase == TournamentPhase::Ended))
    shown.standings = standings_of(tournament);
  for (const Entrant& entrant : tournament.entrants) {
    if (shown.is_teacher && entrant.is_removed)
      shown.removed.push_back(standing_of(tournament, entrant));
  }

  const Pairing* own_game = is_player ? tournament.pairing_of(shown.own->number) : nullptr;
  for (const Pairing& pairing : tournament.pairings) {
    if (!shown.is_teacher && &pairing != own_game) continue;
    if (std::optional<RoomId> room = room_of(pairing.game))
      shown.games.push_back({std::move(*room), pairing.players});
  }
  return shown;
}

}  // namespace ttt
