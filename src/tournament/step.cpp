#include "tournament/step.hpp"

#include "tournament/pairing.hpp"

namespace ttt {
namespace {

using Phase = TournamentPhase;
using Verdict = std::optional<TournamentRefusal>;

void stop_pairing(Tournament& tournament, Instant now) {
  if (tournament.phase > Phase::Running) return;
  tournament.phase = Phase::Finishing;
  tournament.phase_ends = now + time_to_finish;
}

/// A visitor that applies one command from one sender.
class Organiser {
 public:
  Organiser(Tournament& tournament, const SeatKey& key, Instant now)
      : tournament_(tournament), key_(key), now_(now) {}

  Verdict operator()(tournament_command::Join join) {
    if (const Verdict refusal = join_refusal(tournament_, key_)) return refusal;
    Entrant* entrant = sender();
    if (entrant == nullptr) {
      tournament_.entrants.push_back({key_, join.character});
    } else if (tournament_.phase == Phase::Lobby) {
      entrant->character = join.character;
    }
    return std::nullopt;
  }

  Verdict operator()(tournament_command::Return /*unused*/) {
    Entrant* entrant = sender();
    if (entrant == nullptr) return TournamentRefusal::NotAllowed;
    if (entrant->is_removed) return TournamentRefusal::Removed;
    entrant->is_resting = false;
    return std::nullopt;
  }

  template <class TeachersCommand>
  Verdict operator()(TeachersCommand command) {
    if (key_ != tournament_.teacher) return TournamentRefusal::NotAllowed;
    return carry_out(command);
  }

 private:
  Verdict carry_out(tournament_command::Start /*unused*/) {
    if (tournament_.phase == Phase::Running) return std::nullopt;
    if (tournament_.phase != Phase::Lobby) return TournamentRefusal::Ended;
    if (tournament_.player_count() < 2) return TournamentRefusal::TooFewPlayers;
    tournament_.phase = Phase::Running;
    tournament_.phase_ends = now_ + std::chrono::minutes(tournament_.options.minutes);
    return std::nullopt;
  }

  Verdict carry_out(tournament_command::End /*unused*/) {
    stop_pairing(tournament_, now_);
    return std::nullopt;
  }

  Verdict carry_out(tournament_command::Stop /*unused*/) {
    stop_pairing(tournament_, now_);
    if (tournament_.is_under_way()) tournament_.is_stopping = true;
    return std::nullopt;
  }

  Verdict carry_out(tournament_command::SetDoor door) {
    tournament_.is_door_open = door.is_open;
    return std::nullopt;
  }

  Verdict carry_out(tournament_command::Remove remove) {
    if (!tournament_.has_entrant(remove.player)) return TournamentRefusal::NoSuchPlayer;
    tournament_.entrant(remove.player).is_removed = true;
    return std::nullopt;
  }

  Verdict carry_out(tournament_command::Readmit readmit) {
    if (!tournament_.has_entrant(readmit.player)) return TournamentRefusal::NoSuchPlayer;
    bool& is_removed = tournament_.entrant(readmit.player).is_removed;
    if (is_removed && tournament_.player_count() >= max_tournament_players)
      return TournamentRefusal::Full;
    is_removed = false;
    return std::nullopt;
  }

  Entrant* sender() { return const_cast<Entrant*>(tournament_.find_entrant(key_)); }

  Tournament& tournament_;
  const SeatKey& key_;
  Instant now_;
};

void advance_phase(Tournament& tournament, Instant now) {
  if (tournament.phase == Phase::Running && now >= tournament.phase_ends)
    stop_pairing(tournament, now);
  if (tournament.phase != Phase::Finishing) return;
  if (now >= tournament.phase_ends) tournament.is_stopping = true;
  if (tournament.pairings.empty()) tournament.phase = Phase::Ended;
}

}  // namespace

Verdict step(Tournament& tournament, const SeatKey& key, const TournamentCommand& command,
             Instant now) {
  return std::visit(Organiser(tournament, key, now), command);
}

Verdict join_refusal(const Tournament& tournament, const SeatKey& key) {
  if (const Entrant* entrant = tournament.find_entrant(key))
    return entrant->is_removed ? Verdict(TournamentRefusal::Removed) : std::nullopt;
  if (key.empty() || key == tournament.teacher) return TournamentRefusal::NotAllowed;
  if (tournament.phase > Phase::Running) return TournamentRefusal::Ended;
  if (!tournament.is_door_open) return TournamentRefusal::DoorClosed;
  if (tournament.player_count() >= max_tournament_players ||
      std::ssize(tournament.entrants) >= max_tournament_entrants)
    return TournamentRefusal::Full;
  return std::nullopt;
}

void record_outcome(Tournament& tournament, GameNumber game, GameOutcome outcome) {
  const auto pairing = std::ranges::find(tournament.pairings, game, &Pairing::game);
  if (pairing == tournament.pairings.end()) return;
  for (const Seat seat : both_seats) {
    const auto index = static_cast<std::size_t>(seat);
    Entrant& entrant = tournament.entrant(pairing->players[index]);
    entrant.is_resting = outcome.was_absent[index];
    if (!outcome.has_result) continue;
    entrant.last_opponent = pairing->players[1 - index];
    if (seat == Seat::One) ++entrant.first_moves;
    if (!outcome.winner) ++entrant.draws;
    if (outcome.winner == seat) ++entrant.wins;
    if (outcome.winner == other(seat)) ++entrant.losses;
  }
  tournament.pairings.erase(pairing);
}

void advance(Tournament& tournament, const std::function<bool(const Entrant&)>& is_present,
             Instant now) {
  advance_phase(tournament, now);
  for (Entrant& entrant : tournament.entrants) entrant.is_present = is_present(entrant);
  pair_free_players(tournament, now);
}

}  // namespace ttt
