#include "protocol/tournament_save.hpp"

#include <set>

#include "protocol/stored_nodes.hpp"
#include "protocol/tournament_formats.hpp"

namespace ttt {
namespace {

/// Each game has a number of its own, and two players who have joined and are in no other game.
bool has_sound_pairings(const Tournament& tournament) {
  std::set<GameNumber> games;
  std::set<PlayerNumber> players;
  return std::ranges::all_of(tournament.pairings, [&](const Pairing& pairing) {
    return pairing.game <= tournament.last_game && games.insert(pairing.game).second &&
           std::ranges::all_of(pairing.players, [&](PlayerNumber number) {
             return tournament.has_entrant(number) && players.insert(number).second;
           });
  });
}

}  // namespace

template <>
struct JsonFormat<Entrant> {
  static void fields(auto& field, auto& entrant) {
    constexpr int max_games = 1'000'000;
    field("key", entrant.key);
    field.require("key", !entrant.key.empty(), "must not be empty");
    field("character", entrant.character);
    field.optional("wins", InRange{entrant.wins, 0, max_games});
    field.optional("draws", InRange{entrant.draws, 0, max_games});
    field.optional("losses", InRange{entrant.losses, 0, max_games});
    field.optional("firstMoves", InRange{entrant.first_moves, 0, max_games});
    field.optional("lastOpponent", entrant.last_opponent);
    field.optional("waitingSince", entrant.waiting_since);
    field.optional("present", entrant.is_present);
    field.optional("resting", entrant.is_resting);
    field.optional("removed", entrant.is_removed);
    nodes_field(field, entrant.nodes);
  }
};

template <>
struct JsonFormat<Pairing> {
  static void fields(auto& field, auto& pairing) {
    field("game", pairing.game);
    field("one", pairing.players[0]);
    field("two", pairing.players[1]);
  }
};

template <>
struct JsonFormat<Tournament> {
  static void fields(auto& field, auto& tournament) {
    FormatVersion version{tournament_version};
    visit_fields(field, version);
    field("teacher", tournament.teacher);
    field.require("teacher", !tournament.teacher.empty(), "must not be empty");
    field("options", tournament.options);
    field("phase", tournament.phase);
    field("phaseEnds", tournament.phase_ends);
    field("doorOpen", tournament.is_door_open);
    field("entrants", tournament.entrants);
    field("pairings", tournament.pairings);
    field("lastGame", tournament.last_game);
    field.optional("stopping", tournament.is_stopping);
  }
};

std::string write_tournament(const Tournament& tournament) { return write_json(tournament); }

Result<Tournament, SaveError> read_tournament(std::string_view text) {
  JsonDocument document(text);
  if (document.read<FormatVersion>().number > tournament_version) {
    return SaveError{SaveError::Kind::Newer, "a newer version of the server wrote this tournament"};
  }

  auto tournament = document.read<Tournament>();
  document.reader().require("pairings", has_sound_pairings(tournament),
                            "must each be a game between two free players");
  if (!document.ok()) return SaveError{SaveError::Kind::Damaged, document.error()};
  return tournament;
}

}  // namespace ttt
