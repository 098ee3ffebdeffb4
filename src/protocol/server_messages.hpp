#pragma once

// What the server sends over a socket. docs/protocol.md is the reference.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/tournament_formats.hpp"
#include "protocol/views.hpp"
#include "room/room_view.hpp"
#include "tournament/class_code.hpp"

namespace ttt {

/// Why a message was not carried out. A Refusal, by contrast, is the game's own answer.
enum class ErrorCode : std::uint8_t {
  BadMessage,
  Unavailable,
  NoSuchRoom,
  DamagedRoom,
  TooManyWatchers,
  TooManyRooms,
  TooFast,
  NoSuchTournament,
  DamagedTournament,
  CodeTaken,
  TooManyTournaments,
  TooManyWrongCodes,
};

template <>
struct JsonFormat<ErrorCode> {
  static constexpr auto type_name = "ErrorCode";
  static constexpr std::string_view spell(ErrorCode code) {
    switch (code) {
      case ErrorCode::BadMessage: return "bad-message";
      case ErrorCode::Unavailable: return "unavailable";
      case ErrorCode::NoSuchRoom: return "no-such-room";
      case ErrorCode::DamagedRoom: return "damaged-room";
      case ErrorCode::TooManyWatchers: return "too-many-watchers";
      case ErrorCode::TooManyRooms: return "too-many-rooms";
      case ErrorCode::TooFast: return "too-fast";
      case ErrorCode::NoSuchTournament: return "no-such-tournament";
      case ErrorCode::DamagedTournament: return "damaged-tournament";
      case ErrorCode::CodeTaken: return "code-taken";
      case ErrorCode::TooManyTournaments: return "too-many-tournaments";
      case ErrorCode::TooManyWrongCodes: return "too-many-wrong-codes";
    }
    return {};
  }
};

template <>
struct JsonFormat<PlayerView> {
  static constexpr auto type_name = "PlayerView";
  static void fields(auto& field, auto& player) {
    field("character", player.character);
    field("away", player.is_away);
    field.optional("number", player.number, "In a tournament's game: the 7 of Fox 7.");
  }
};

template <>
struct JsonFormat<Reacted> {
  static void fields(auto& field, auto& reacted) {
    field("seat", reacted.seat);
    field("reaction", reacted.reaction);
  }
};

namespace message {

struct RoomUpdate {
  RoomId id;
  RoomView view;

  static constexpr auto tag = "room";
  static constexpr auto type_name = "Room";
  static void fields(auto& field, auto& room) {
    field("room", room.id);
    field("you", room.view.seat, "Null for a watcher.");
    field("players", BySeat{room.view.players}, "Null for a free seat.");
    field("canJoin", room.view.can_join);
    field("view", room.view.match);
    field("reactions", room.view.reactions, "Those since this socket's previous message.");
    field("waitingFor", room.view.waiting_for, "The game or its clock waits for this player.");
    field("needsSeen", room.view.needs_seen, "Send `seen` once the player is looking at this.");
    field("forfeited", room.view.was_forfeited, "The seat in `view.resigned` stayed away.");
    field("nextRoom", room.view.next_room, "A room to which the opponent invites this player.");
    field.optional("calledOff", room.view.called_off, "A tournament's game ended with no result.");
  }
};

struct TournamentUpdate {
  ClassCode code;
  TournamentView view;
  std::optional<Millis> time_left;

  static constexpr auto tag = "tournament";
  static constexpr auto type_name = "Tournament";
  static void fields(auto& field, auto& update) {
    field("code", update.code);
    field("options", update.view.options);
    field("phase", update.view.phase);
    field("timeLeft", update.time_left, "Of the phase, if that is running or finishing.");
    field("doorOpen", update.view.is_door_open);
    field("playerCount", update.view.player_count);
    field("teacher", update.view.is_teacher, "The viewer is the teacher.");
    field("joinRefusal", update.view.join_refusal, "What `join` would be answered.");
    field("you", update.view.own, "Null unless the viewer has joined.");
    field("standings", update.view.standings, "For the teacher, and for every player at the end.");
    field("removed", update.view.removed, "For the teacher.");
    field("games", update.view.games, "All that are in play for the teacher, or a player's own.");
  }
};

struct TournamentAck {
  std::string command_id;
  std::optional<TournamentRefusal> refusal;

  static constexpr auto tag = "tournament-ack";
  static void fields(auto& field, auto& ack) {
    field("id", ack.command_id);
    field("refusal", ack.refusal);
  }
};

struct Ack {
  std::string command_id;
  std::optional<Refusal> refusal;

  static constexpr auto tag = "ack";
  static constexpr auto type_name = "Ack";
  static void fields(auto& field, auto& ack) {
    field("id", ack.command_id);
    field("refusal", ack.refusal);
  }
};

struct Error {
  ErrorCode code;
  std::string cause;
  bool is_temporary;
  std::optional<std::string> command_id;

  static constexpr auto tag = "error";
  static constexpr auto type_name = "RoomError";
  static void fields(auto& field, auto& error) {
    field("error", error.code);
    field("message", error.cause);
    field("retry", error.is_temporary, "Whether to send the same again later.");
    field("id", error.command_id, "The command that it answers, if any.");
  }
};

struct Pong {
  static constexpr auto tag = "pong";
};

}  // namespace message

using ServerMessage = std::variant<message::RoomUpdate, message::Ack, message::Error, message::Pong,
                                   message::TournamentUpdate, message::TournamentAck>;

template <>
struct JsonFormat<ServerMessage> {
  static constexpr auto type_name = "ServerMessage";
  static constexpr auto tag_key = "type";
};

struct ServiceInfo {
  bool has_rooms;
  std::optional<std::vector<std::string>> addresses;

  static constexpr auto type_name = "Service";
  static constexpr auto about = "api/v1/service.json. A static host's has no addresses.";
  static void fields(auto& field, auto& service) {
    field("rooms", service.has_rooms);
    field.optional("addresses", service.addresses,
                   "Where other devices reach the site, for a page on the server's own computer.");
  }
};

std::string room_message(const RoomId& id, RoomView view);
std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal);
std::string tournament_message(const ClassCode& code, TournamentView view, Instant now);
std::string tournament_ack_message(const std::string& command_id,
                                   std::optional<TournamentRefusal> refusal);
/// `command_id` is empty if the error was not with a command.
std::string error_message(ErrorCode code, std::string_view cause, const std::string& command_id);
std::string pong_message();

/// Not for a socket: the text of `api/v1/service.json`.
std::string service_message(const std::vector<std::string>& addresses);

}  // namespace ttt
