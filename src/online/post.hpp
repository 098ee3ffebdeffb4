#pragma once

// What passes between the sockets' thread and the keeper's: jobs one way, letters the other.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/server_messages.hpp"
#include "room/room.hpp"

namespace ttt {

/// One socket. Never used again within a process.
enum class ClientId : std::uint64_t {};

/// What it takes to make a room that does not exist yet.
struct RoomPlan {
  Character character;
  Shape board;
  MoveClock clock;
};

namespace job {

struct Enter {
  ClientId client;
  SeatKey key;
  std::optional<RoomPlan> plan{};
};

struct Obey {
  ClientId client;
  RoomCommand order;
};

struct Leave {
  ClientId client;
};

/// Another node may have changed the room.
struct Reread {};

}  // namespace job

struct Job {
  RoomId room;
  std::variant<job::Enter, job::Obey, job::Leave, job::Reread> task;
};

/// From RFC 6455 and its registry.
enum class CloseCode : std::uint16_t {
  Normal = 1000,
  GoingAway = 1001,
  PolicyViolation = 1008,
  InternalError = 1011,
  TryAgainLater = 1013,
};

struct Letter {
  ClientId client;
  /// Shared, because every watcher of a room gets the same.
  std::shared_ptr<const std::string> text;
  /// Set if the text is an error.
  std::optional<ErrorCode> trouble{};
  /// Set if the socket is to close after this.
  std::optional<CloseCode> close{};
};

using Letters = std::vector<Letter>;

inline Letter letter_to(ClientId client, std::string text) {
  return {client, std::make_shared<const std::string>(std::move(text))};
}

/// An error that leaves the socket open.
inline Letter complaint_to(ClientId client, ErrorCode trouble, std::string_view cause,
                           const std::string& command_id = {}) {
  Letter letter = letter_to(client, error_message(trouble, cause, command_id));
  letter.trouble = trouble;
  return letter;
}

/// An error that closes the socket.
inline Letter dismissal_of(ClientId client, ErrorCode trouble, std::string_view cause) {
  Letter letter = complaint_to(client, trouble, cause);
  switch (trouble) {
    case ErrorCode::NoSuchRoom: letter.close = CloseCode::Normal; break;
    case ErrorCode::DamagedRoom: letter.close = CloseCode::InternalError; break;
    case ErrorCode::TooFast: letter.close = CloseCode::PolicyViolation; break;
    default: letter.close = CloseCode::TryAgainLater;
  }
  return letter;
}

}  // namespace ttt
