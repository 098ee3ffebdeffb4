#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "protocol/client_messages.hpp"
#include "protocol/room_save.hpp"
#include "protocol/server_messages.hpp"

namespace ttt::fuzz {
namespace {

void check_command(Room& room, const SeatKey& sender, const RoomCommand& request, Instant now) {
  const std::string before = write_room(room);
  const CommandResult result = apply_command(room, sender, request, now);
  const std::string after = write_room(room);
  require(result.has_changed || after == before, "every change is reported, to be stored");
  require(room.seat_of(sender) || (result.refusal && after == before), "a watcher changes nothing");
  require(read_answer(ack_message(request.id, result.refusal)).at("id") == request.id,
          "an acknowledgement names its command");

  const CommandResult again = apply_command(room, sender, request, now);
  require(again.refusal == result.refusal && write_room(room) == after,
          "a command that is sent again gets its first answer, and applies once");
}

void check_message(Room& room, const SeatKey& sender, std::string_view text, Instant now) {
  const auto message = read_client_message(text);
  if (!message) {
    const BadMessage& bad = message.error();
    read_answer(error_message(ErrorCode::BadMessage, bad.cause, bad.command_id));
  } else if (const auto* create = std::get_if<message::Create>(&*message)) {
    room = new_room({sender, create->character}, create->board, create->clock, now);
  } else if (const auto* open = std::get_if<message::Open>(&*message)) {
    require(open->room.empty() || open->room.size() == room_id_length, "a room's id is whole");
    read_answer(room_message(open->room, view(room, room.seat_of(sender), {}, 0, now)));
  } else if (const auto* request = std::get_if<RoomCommand>(&*message)) {
    check_command(room, sender, *request, now);
  }
}

}  // namespace

void room(std::string_view input) {
  Instant now{};
  Room room = new_room({"1", Character::Cat}, Shape::classic(), MoveClock::Off, now);
  for (const std::string_view line : lines_of(input)) {
    now += std::chrono::seconds(2);
    advance(room, {.host = true, .guest = line.size() % 2 == 0}, now);
    if (!line.starts_with('{')) {
      if (!line.empty()) check_message(room, std::to_string(line[0] - '0'), line.substr(1), now);
    } else if (auto stored = read_room(line)) {
      room = std::move(*stored);
    }
  }

  const std::string text = write_room(room);
  const auto again = read_room(text);
  require(again ? write_room(*again) == text : has_huge_number(input),
          "a room reads back as it was written");
}

}  // namespace ttt::fuzz
