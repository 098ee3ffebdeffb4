#pragma once

// What the server sends over a socket. docs/protocol.md is the reference.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/fields.hpp"
#include "room/room_view.hpp"

namespace ttt {

/// Why a message was not carried out. A Refusal, by contrast, is the game's own answer.
enum class Trouble : std::uint8_t {
  BadMessage,
  Unavailable,
  NoSuchRoom,
  DamagedRoom,
  TooManyWatchers,
  TooManyRooms,
  TooFast,
};

inline constexpr Names<Trouble, 7> trouble_names{{
    {Trouble::BadMessage, "bad-message"},
    {Trouble::Unavailable, "unavailable"},
    {Trouble::NoSuchRoom, "no-such-room"},
    {Trouble::DamagedRoom, "damaged-room"},
    {Trouble::TooManyWatchers, "too-many-watchers"},
    {Trouble::TooManyRooms, "too-many-rooms"},
    {Trouble::TooFast, "too-fast"},
}};

inline constexpr std::string_view pong_message = R"({"type":"pong"})";

/// Not for a socket: the text of `api/v1/service.json`.
std::string service_message(const std::vector<std::string>& addresses);

std::string room_message(const RoomId& id, const RoomView& view);
std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal);
/// `command_id` is empty if the trouble was not with a command.
std::string error_message(Trouble trouble, std::string_view cause, const std::string& command_id);

}  // namespace ttt
