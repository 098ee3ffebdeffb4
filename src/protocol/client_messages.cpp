#include "protocol/client_messages.hpp"

#include <algorithm>

#include "protocol/commands.hpp"
#include "protocol/room_names.hpp"

namespace ttt {
namespace {

bool is_plain_word(std::string_view text, std::size_t shortest, std::size_t longest) {
  const auto is_plain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_';
  };
  return text.size() >= shortest && text.size() <= longest && std::ranges::all_of(text, is_plain);
}

std::string read_word(const Fields& fields, const char* key, std::size_t shortest,
                      std::size_t longest) {
  const std::string_view word = fields.text(key);
  if (is_plain_word(word, shortest, longest)) return std::string(word);
  fields.refuse(key, "must be " + std::to_string(shortest) + " to " + std::to_string(longest) +
                         " letters, digits, - or _");
  return {};
}

std::string read_token(const Fields& fields) { return read_word(fields, "token", 32, 64); }

/// A link that was cut short is no fault of the client's, so it just leads to no room.
RoomId read_room_id(const Fields& fields) {
  RoomId id(fields.text("room"));
  if (!is_plain_word(id, room_id_length, room_id_length)) return {};
  for (char& c : id) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return id;
}

RoomCommand read_order(const Fields& fields) {
  std::string id = read_word(fields, "id", 1, 32);
  const Fields command = fields.object("command");
  const std::string_view type = command.text("type");
  if (type == "join") return {id, command::Join{command.choice("character", character_names)}};
  if (type == "react") return {id, command::React{command.choice("reaction", reaction_names)}};
  return {id, read_command(command)};
}

ClientMessage read_message(const Fields& fields) {
  const std::string_view type = fields.text("type");
  if (type == "command") return read_order(fields);
  if (type == "open") {
    return message::Open{read_room_id(fields), fields.has("token") ? read_token(fields) : ""};
  }
  if (type == "create") {
    return message::Create{
        read_token(fields), fields.choice("character", character_names),
        fields.has("board") ? fields.shape("board") : Shape::classic(),
        fields.choice_if_given("clock", move_clock_names).value_or(MoveClock::Off)};
  }
  if (type != "ping") fields.refuse("type", "is not a known message");
  return message::Ping{};
}

}  // namespace

Result<ClientMessage, BadMessage> read_client_message(std::string_view text) {
  Document document(text, max_message_bytes);
  if (!document.nests_within(max_message_depth)) {
    return BadMessage{"a message may nest " + std::to_string(max_message_depth) + " deep at most"};
  }
  ClientMessage message = read_message(document.fields());
  if (document.problem().empty()) return message;
  const auto* order = std::get_if<RoomCommand>(&message);
  return BadMessage{document.problem(), order != nullptr ? order->id : ""};
}

}  // namespace ttt
