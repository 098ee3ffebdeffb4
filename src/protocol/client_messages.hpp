#pragma once

// What a client sends over its socket. docs/protocol.md is the reference.

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "room/room.hpp"
#include "rules/result.hpp"

namespace ttt {

/// The longest message that makes sense takes under 200 bytes, and nests two deep.
inline constexpr std::size_t max_message_bytes = 4'096;
inline constexpr int max_message_depth = 8;

namespace message {

struct Create {
  std::string token;
  Character character;
  Shape board;
  MoveClock clock;
};

struct Open {
  /// In lower case. Empty if what was given cannot be a room's id.
  RoomId room;
  /// May be empty.
  std::string token;
};

struct Ping {};

}  // namespace message

using ClientMessage = std::variant<message::Create, message::Open, RoomCommand, message::Ping>;

struct BadMessage {
  std::string cause;
  /// Empty unless it is a command with a good id.
  std::string command_id{};
};

inline constexpr std::size_t room_id_length = 20;

Result<ClientMessage, BadMessage> read_client_message(std::string_view text);

}  // namespace ttt
