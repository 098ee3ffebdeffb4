#include "protocol/client_messages.hpp"

#include <algorithm>

#include "protocol/json_reader.hpp"

namespace ttt {
namespace {

bool is_plain_word(std::string_view text, std::size_t shortest, std::size_t longest) {
  const auto is_plain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_';
  };
  return text.size() >= shortest && text.size() <= longest && std::ranges::all_of(text, is_plain);
}

/// A link that was cut short is no fault of the client's, so it just leads to no room.
RoomId normalise_room_id(RoomId id) {
  if (!is_room_id(id)) return {};
  for (char& c : id) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return id;
}

}  // namespace

bool is_room_id(std::string_view text) {
  return is_plain_word(text, room_id_length, room_id_length);
}

bool is_token(std::string_view text) { return is_plain_word(text, 32, 64); }

bool is_command_id(std::string_view text) { return is_plain_word(text, 1, 32); }

std::string command_id_of(const ClientMessage& message) {
  if (const auto* command = std::get_if<RoomCommand>(&message)) return command->id;
  if (const auto* request = std::get_if<message::TournamentRequest>(&message)) return request->id;
  return {};
}

Result<ClientMessage, BadMessage> read_client_message(std::string_view text) {
  JsonDocument document(text, max_message_bytes);
  if (!document.nests_within(max_message_depth)) {
    return BadMessage{"a message may nest " + std::to_string(max_message_depth) + " deep at most"};
  }
  auto message = document.read<ClientMessage>();
  if (!document.ok()) {
    const std::string id = command_id_of(message);
    return BadMessage{document.error(), is_command_id(id) ? id : ""};
  }
  if (auto* open = std::get_if<message::Open>(&message)) open->room = normalise_room_id(open->room);
  if (auto* open = std::get_if<message::OpenTournament>(&message))
    open->code = normalise_class_code(open->code);
  return message;
}

}  // namespace ttt
