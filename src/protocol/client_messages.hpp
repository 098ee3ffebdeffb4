#pragma once

// What a client sends over its socket. docs/protocol.md is the reference.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/commands.hpp"
#include "protocol/tournament_formats.hpp"
#include "room/room.hpp"
#include "rules/result.hpp"
#include "tournament/class_code.hpp"

namespace ttt {

/// The longest message that makes sense takes under 200 bytes, and nests two deep.
inline constexpr std::size_t max_message_bytes = 4'096;
inline constexpr int max_message_depth = 8;

inline constexpr std::size_t room_id_length = 20;

bool is_room_id(std::string_view text);
inline constexpr auto room_id_rule = "must be a room's id";

bool is_token(std::string_view text);
inline constexpr auto token_rule = "must be 32 to 64 letters, digits, - or _";

bool is_command_id(std::string_view text);
inline constexpr auto command_id_rule = "must be 1 to 32 letters, digits, - or _";

namespace message {

inline constexpr auto confirms_about = "The client sends `seen` when `needsSeen` asks for it.";

struct Create {
  std::string token;
  Character character{};
  Rules board{};
  MoveClock clock = MoveClock::Off;
  bool confirms = false;

  static constexpr auto tag = "create";
  static constexpr auto type_name = "CreateRoom";
  static void fields(auto& field, auto& create) {
    field("token", create.token);
    field.require("token", is_token(create.token), token_rule);
    field("character", create.character);
    field.optional("board", create.board);
    field.optional("clock", create.clock);
    field.optional("confirms", create.confirms, confirms_about);
  }
};

struct Open {
  /// `read_client_message` puts it in lower case, and empties it if it cannot be a room's id.
  RoomId room;
  std::optional<std::string> token;
  bool confirms = false;
  bool is_background = false;
  /// Names, because a newer client may know games that this server does not.
  std::optional<std::vector<std::string>> games{};

  static constexpr auto tag = "open";
  static constexpr auto type_name = "OpenRoom";
  static void fields(auto& field, auto& open) {
    field("room", open.room);
    field.optional("token", open.token, "Without one, the client can only watch.");
    field.require("token", !open.token || is_token(*open.token), token_rule);
    field.optional("confirms", open.confirms, confirms_about);
    field.optional("background", open.is_background,
                   "The player is elsewhere, and this socket does not make them present.");
    field.optional("games", open.games,
                   "Those that the client can show, besides the standard one.");
  }
};

struct CreateTournament {
  std::string token;
  TournamentOptions options{};

  static constexpr auto tag = "create-tournament";
  static constexpr auto type_name = "CreateTournament";
  static void fields(auto& field, auto& create) {
    field("token", create.token, "Whoever holds it is the teacher.");
    field.require("token", is_token(create.token), token_rule);
    field("options", create.options);
  }
};

struct OpenTournament {
  /// `read_client_message` puts it in capitals, and empties it if it cannot be a code.
  ClassCode code;
  std::string token;

  static constexpr auto tag = "open-tournament";
  static constexpr auto type_name = "OpenTournament";
  static void fields(auto& field, auto& open) {
    field("code", open.code);
    field("token", open.token, "A player's also holds their seat in each of their games.");
    field.require("token", is_token(open.token), token_rule);
  }
};

struct TournamentRequest {
  std::string id;
  TournamentCommand command;

  static constexpr auto tag = "tournament-command";
  static void fields(auto& field, auto& request) {
    field("id", request.id);
    field.require("id", is_command_id(request.id), command_id_rule);
    field("command", request.command);
  }
};

struct Ping {
  static constexpr auto tag = "ping";
};

}  // namespace message

template <>
struct JsonFormat<command::Join> {
  static constexpr auto tag = "join";
  static void fields(auto& field, auto& join) { field("character", join.character); }
};

template <>
struct JsonFormat<command::React> {
  static constexpr auto tag = "react";
  static void fields(auto& field, auto& react) { field("reaction", react.reaction); }
};

template <>
struct JsonFormat<command::Seen> {
  static constexpr auto tag = "seen";
  static void fields(auto& field, auto& seen) { field("turnId", seen.turn_id); }
};

template <>
struct JsonFormat<command::Invite> {
  static constexpr auto tag = "invite";
  static void fields(auto& field, auto& invite) {
    field("room", invite.room);
    field.require("room", is_room_id(invite.room), room_id_rule);
  }
};

template <>
struct JsonFormat<decltype(RoomCommand::command)> : JsonFormat<Command> {
  static constexpr auto type_name = "RoomCommand";
  static constexpr auto about = "A room refuses the commands that are for games on one device.";
};

template <>
struct JsonFormat<RoomCommand> {
  static constexpr auto tag = "command";
  static void fields(auto& field, auto& message) {
    field("id", message.id);
    field.require("id", is_command_id(message.id), command_id_rule);
    field("command", message.command);
  }
};

using ClientMessage =
    std::variant<message::Create, message::Open, RoomCommand, message::Ping,
                 message::CreateTournament, message::OpenTournament, message::TournamentRequest>;

template <>
struct JsonFormat<ClientMessage> {
  static constexpr auto type_name = "ClientMessage";
  static constexpr auto tag_key = "type";
  static constexpr auto unknown_tag = "is not a known message";
};

struct BadMessage {
  std::string cause;
  /// Empty unless it is a command with a valid id.
  std::string command_id{};
};

/// Empty unless the message is a command.
std::string command_id_of(const ClientMessage& message);

Result<ClientMessage, BadMessage> read_client_message(std::string_view text);

}  // namespace ttt
