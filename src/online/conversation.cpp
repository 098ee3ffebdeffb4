#include "online/conversation.hpp"

#include <fmt/core.h>

#include "online/digests.hpp"
#include "protocol/client_messages.hpp"

namespace ttt {

Conversation::Response Conversation::hear(std::string_view text, Millis now, bool is_swamped) {
  if (std::optional<Letter> dismissal = count_frame(now)) return *dismissal;
  auto heard = read_client_message(text);
  if (!heard) {
    return complaint_to(client_, ErrorCode::BadMessage, heard.error().cause,
                        heard.error().command_id);
  }
  if (std::holds_alternative<message::Ping>(*heard))
    return letter_to(client_, std::string(pong_message));

  constexpr std::string_view overload = "the server has too much to do: try again";
  if (auto* order = std::get_if<RoomCommand>(&*heard)) {
    if (!room_) return complaint_to(client_, ErrorCode::BadMessage, "open a room first", order->id);
    if (is_swamped) return complaint_to(client_, ErrorCode::Unavailable, overload, order->id);
    return Job{*room_, job::Obey{client_, std::move(*order)}};
  }

  if (room_)
    return complaint_to(client_, ErrorCode::BadMessage, "this socket is in a room already");
  if (is_swamped) return dismissal_of(client_, ErrorCode::Unavailable, overload);
  if (const auto* open = std::get_if<message::Open>(&*heard)) {
    return enter(open->room, open->token, std::nullopt, now);
  }
  const auto& create = std::get<message::Create>(*heard);
  return enter(room_id_of(create.token), create.token,
               RoomPlan{create.character, create.board, create.clock}, now);
}

std::optional<Letter> Conversation::count_frame(Millis now) {
  if (messages_.take(now)) return std::nullopt;
  return dismissal_of(client_, ErrorCode::TooFast,
                      fmt::format("a socket may send {} messages in {} seconds", message_burst,
                                  message_period / std::chrono::seconds(1)));
}

std::optional<Job> Conversation::farewell() const {
  if (!room_) return std::nullopt;
  return Job{*room_, job::Leave{client_}};
}

Conversation::Response Conversation::enter(RoomId room, std::string_view token,
                                           std::optional<RoomPlan> plan, Millis now) {
  if (plan && !new_rooms_.take(address_, now)) {
    return dismissal_of(client_, ErrorCode::TooManyRooms,
                        "too many rooms have been made from this address in the last hour");
  }
  room_ = std::move(room);
  return Job{*room_, job::Enter{client_, seat_key_of(token), plan}};
}

}  // namespace ttt
