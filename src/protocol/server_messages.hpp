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
enum class ErrorCode : std::uint8_t {
  BadMessage,
  Unavailable,
  NoSuchRoom,
  DamagedRoom,
  TooManyWatchers,
  TooManyRooms,
  TooFast,
};

inline constexpr Names<ErrorCode, 7> error_code_names{{
    {ErrorCode::BadMessage, "bad-message"},
    {ErrorCode::Unavailable, "unavailable"},
    {ErrorCode::NoSuchRoom, "no-such-room"},
    {ErrorCode::DamagedRoom, "damaged-room"},
    {ErrorCode::TooManyWatchers, "too-many-watchers"},
    {ErrorCode::TooManyRooms, "too-many-rooms"},
    {ErrorCode::TooFast, "too-fast"},
}};

inline constexpr std::string_view pong_message = R"({"type":"pong"})";

/// Not for a socket: the text of `api/v1/service.json`.
std::string service_message(const std::vector<std::string>& addresses);

std::string room_message(const RoomId& id, const RoomView& view);
std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal);
/// `command_id` is empty if the error was not with a command.
std::string error_message(ErrorCode code, std::string_view cause, const std::string& command_id);

}  // namespace ttt
