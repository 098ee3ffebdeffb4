#pragma once

// What the two threads send each other: jobs go to the StoreWorker, and messages for clients come
// back to the sockets' thread. A tournament and its rooms send each other jobs too.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/client_messages.hpp"
#include "protocol/server_messages.hpp"
#include "room/tournament_game.hpp"

namespace ttt {

/// Identifies one socket. A process never reuses an id.
enum class ClientId : std::uint64_t {};

/// What the creator of a room chooses.
struct RoomOptions {
  Character character;
  Rules board;
  MoveClock clock;
};

/// How a socket counts towards its player's presence.
struct PresenceOptions {
  /// See Player::confirms.
  bool confirms = false;
  /// It only listens while its player is elsewhere, so they are still away.
  bool is_background = false;
};

namespace job {

struct Enter {
  ClientId client{};
  SeatKey key{};
  /// If set, the room is created unless it exists already.
  std::optional<RoomOptions> new_room{};
  /// Asked, on the worker's thread, only if the room does not exist. It counts the room as made.
  std::function<bool()> may_create = [] { return true; };
  PresenceOptions presence{};
  /// The games that the client can show, besides the standard one.
  std::vector<Variant> variants{};
};

struct Apply {
  ClientId client;
  RoomCommand command;
};

struct Leave {
  ClientId client;
};

/// Another node may have changed the room or tournament.
struct Invalidate {};

struct EnterTournament {
  ClientId client{};
  SeatKey key{};
  /// If set, the tournament is created unless it exists already.
  std::optional<TournamentOptions> new_tournament{};
  /// As in Enter.
  std::function<bool()> may_create = [] { return true; };
  /// Asked, on the worker's thread, before a stranger is told whether a code is right. It counts a
  /// wrong one.
  std::function<bool(bool is_wrong)> may_guess = [](bool /*is_wrong*/) { return true; };
};

struct ApplyInTournament {
  ClientId client;
  message::TournamentRequest request;
};

/// From a tournament to a room: exist, keep the clock going without visitors, and report.
struct RunGame {
  ClassCode tournament;
  GameNumber game{};
  GameOrder order;
};

/// The answer, once the room is stored, and again when it has an outcome.
struct ReportGame {
  GameNumber game{};
  std::optional<GameOutcome> outcome;
};

}  // namespace job

struct Job {
  /// A room's id or a class code.
  std::string record;
  std::variant<job::Enter, job::Apply, job::Leave, job::Invalidate, job::EnterTournament,
               job::ApplyInTournament, job::RunGame, job::ReportGame>
      task;
};

using Jobs = std::vector<Job>;

/// From RFC 6455 and its registry.
enum class CloseCode : std::uint16_t {
  Normal = 1000,
  GoingAway = 1001,
  PolicyViolation = 1008,
  InternalError = 1011,
  TryAgainLater = 1013,
};

struct OutgoingMessage {
  ClientId client;
  /// Shared, because every watcher of a room gets the same text.
  std::shared_ptr<const std::string> text;
  /// Set if the text is an error.
  std::optional<ErrorCode> error{};
  /// Set if the socket is to close after this.
  std::optional<CloseCode> close{};
};

using OutgoingMessages = std::vector<OutgoingMessage>;

/// Delivers messages to their sockets. A message is sent only after its change is committed.
using MessageSink = std::function<void(OutgoingMessages)>;

inline OutgoingMessage message_to(ClientId client, std::string text) {
  return {client, std::make_shared<const std::string>(std::move(text))};
}

/// An error that leaves the socket open.
inline OutgoingMessage error_to(ClientId client, ErrorCode error, std::string_view cause,
                                const std::string& command_id = {}) {
  OutgoingMessage outgoing = message_to(client, error_message(error, cause, command_id));
  outgoing.error = error;
  return outgoing;
}

/// An error that closes the socket.
inline OutgoingMessage closing_error_to(ClientId client, ErrorCode error, std::string_view cause) {
  OutgoingMessage outgoing = error_to(client, error, cause);
  switch (error) {
    case ErrorCode::NoSuchRoom:
    case ErrorCode::NoSuchTournament:
    case ErrorCode::CodeTaken: outgoing.close = CloseCode::Normal; break;
    case ErrorCode::DamagedRoom:
    case ErrorCode::DamagedTournament: outgoing.close = CloseCode::InternalError; break;
    case ErrorCode::BadMessage:
    case ErrorCode::TooFast: outgoing.close = CloseCode::PolicyViolation; break;
    default: outgoing.close = CloseCode::TryAgainLater;
  }
  return outgoing;
}

}  // namespace ttt
