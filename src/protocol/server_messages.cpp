#include "protocol/server_messages.hpp"

#include <algorithm>

#include "protocol/json_writer.hpp"

namespace ttt {
namespace {

std::string write_message(const ServerMessage& message) { return write_json(message); }

bool is_permanent(ErrorCode code) {
  return code == ErrorCode::BadMessage || code == ErrorCode::NoSuchRoom ||
         code == ErrorCode::DamagedRoom || code == ErrorCode::NoSuchTournament ||
         code == ErrorCode::DamagedTournament || code == ErrorCode::CodeTaken;
}

}  // namespace

std::string room_message(const RoomId& id, RoomView view) {
  return write_message(message::RoomUpdate{id, std::move(view)});
}

std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal) {
  return write_message(message::Ack{command_id, refusal});
}

std::string tournament_message(const ClassCode& code, TournamentView view, Instant now) {
  std::optional<Millis> time_left;
  if (view.phase_ends) time_left = std::max(*view.phase_ends - now, Millis::zero());
  return write_message(message::TournamentUpdate{code, std::move(view), time_left});
}

std::string tournament_ack_message(const std::string& command_id,
                                   std::optional<TournamentRefusal> refusal) {
  return write_message(message::TournamentAck{command_id, refusal});
}

std::string error_message(ErrorCode code, std::string_view cause, const std::string& command_id) {
  const auto id = command_id.empty() ? std::nullopt : std::optional(command_id);
  return write_message(message::Error{code, std::string(cause), !is_permanent(code), id});
}

std::string pong_message() { return write_message(message::Pong{}); }

std::string service_message(const std::vector<std::string>& addresses) {
  return write_json(ServiceInfo{true, addresses});
}

}  // namespace ttt
