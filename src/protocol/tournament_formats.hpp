#pragma once

// The JSON of a tournament's enums, options, commands and standings. Stored tournaments hold the
// first two, so what is released of them never changes.

#include "protocol/room_enums.hpp"
#include "tournament/view.hpp"

namespace ttt {

template <>
struct JsonFormat<TournamentPhase> {
  static constexpr auto type_name = "TournamentPhase";
  static constexpr std::string_view spell(TournamentPhase phase) {
    switch (phase) {
      case TournamentPhase::Lobby: return "lobby";
      case TournamentPhase::Running: return "running";
      case TournamentPhase::Finishing: return "finishing";
      case TournamentPhase::Ended: return "ended";
    }
    return {};
  }
};

template <>
struct JsonFormat<TournamentRefusal> {
  static constexpr auto type_name = "TournamentRefusal";
  static constexpr std::string_view spell(TournamentRefusal refusal) {
    switch (refusal) {
      case TournamentRefusal::NotAllowed: return "not-allowed";
      case TournamentRefusal::Ended: return "ended";
      case TournamentRefusal::DoorClosed: return "door-closed";
      case TournamentRefusal::Full: return "full";
      case TournamentRefusal::Removed: return "removed";
      case TournamentRefusal::TooFewPlayers: return "too-few-players";
      case TournamentRefusal::NoSuchPlayer: return "no-such-player";
    }
    return {};
  }
};

template <>
struct JsonFormat<PlayerStatus> {
  static constexpr auto type_name = "PlayerStatus";
  static constexpr std::string_view spell(PlayerStatus status) {
    switch (status) {
      case PlayerStatus::Ready: return "ready";
      case PlayerStatus::Playing: return "playing";
      case PlayerStatus::WaitingForAnybody: return "waiting-for-anybody";
      case PlayerStatus::WaitingForAnother: return "waiting-for-another";
      case PlayerStatus::Alone: return "alone";
      case PlayerStatus::Away: return "away";
      case PlayerStatus::Resting: return "resting";
      case PlayerStatus::Removed: return "removed";
      case PlayerStatus::Finished: return "finished";
    }
    return {};
  }
};

template <>
struct JsonFormat<TournamentOptions> {
  static constexpr auto type_name = "TournamentOptions";
  static void fields(auto& field, auto& options) {
    field("board", options.board);
    field("clock", options.clock, "Never off.");
    field.require("clock", options.clock != MoveClock::Off, "cannot be off in a tournament");
    field("minutes", InRange{options.minutes, min_tournament_minutes, max_tournament_minutes});
  }
};

template <>
struct JsonFormat<Standing> {
  static constexpr auto type_name = "Standing";
  static void fields(auto& field, auto& standing) {
    field("number", standing.number, "The 7 of Fox 7.");
    field("character", standing.character);
    field("place", standing.place, "Equal points share a place.");
    field("points", standing.points);
    field("wins", standing.wins);
    field("draws", standing.draws);
    field("losses", standing.losses);
    field("status", standing.status);
  }
};

template <>
struct JsonFormat<GameInPlay> {
  static constexpr auto type_name = "GameInPlay";
  static void fields(auto& field, auto& game) {
    field("room", game.room);
    field("one", game.players[0], "The number of the player who moves first.");
    field("two", game.players[1]);
  }
};

template <>
struct JsonFormat<TournamentCommand> {
  static constexpr auto type_name = "TournamentCommand";
  static constexpr auto tag_key = "type";
  static constexpr auto unknown_tag = "is not a known command";
};

template <>
struct JsonFormat<tournament_command::Join> {
  static constexpr auto tag = "join";
  static void fields(auto& field, auto& join) { field("character", join.character); }
};

template <>
struct JsonFormat<tournament_command::Return> {
  static constexpr auto tag = "return";
};

template <>
struct JsonFormat<tournament_command::Start> {
  static constexpr auto tag = "start";
};

template <>
struct JsonFormat<tournament_command::End> {
  static constexpr auto tag = "end";
};

template <>
struct JsonFormat<tournament_command::Stop> {
  static constexpr auto tag = "stop";
};

template <>
struct JsonFormat<tournament_command::SetDoor> {
  static constexpr auto tag = "door";
  static void fields(auto& field, auto& door) { field("open", door.is_open); }
};

template <>
struct JsonFormat<tournament_command::Remove> {
  static constexpr auto tag = "remove";
  static void fields(auto& field, auto& remove) { field("player", remove.player); }
};

template <>
struct JsonFormat<tournament_command::Readmit> {
  static constexpr auto tag = "readmit";
  static void fields(auto& field, auto& readmit) { field("player", readmit.player); }
};

}  // namespace ttt
