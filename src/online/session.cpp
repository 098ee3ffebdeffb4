#include "online/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "host/clock.hpp"
#include "online/digests.hpp"
#include "protocol/client_messages.hpp"

namespace ttt {
namespace {

std::vector<Variant> variants_named(const std::vector<std::string>& names) {
  std::vector<Variant> variants;
  for (const Variant variant : named_variants) {
    if (std::ranges::count(names, to_string(variant)) > 0) variants.push_back(variant);
  }
  return variants;
}

}  // namespace

Session::Action Session::receive(std::string_view text, Millis now, bool is_overloaded) {
  if (std::optional<OutgoingMessage> rejection = count_frame(now)) return *rejection;
  auto parsed = read_client_message(text);
  if (!parsed) {
    return error_to(client_, ErrorCode::BadMessage, parsed.error().cause,
                    parsed.error().command_id);
  }
  if (std::holds_alternative<message::Ping>(*parsed)) return message_to(client_, pong_message());

  constexpr std::string_view overload = "the server has too much to do: try again";
  if (auto* command = std::get_if<RoomCommand>(&*parsed)) {
    if (!room_) return error_to(client_, ErrorCode::BadMessage, "open a room first", command->id);
    if (is_overloaded) return error_to(client_, ErrorCode::Unavailable, overload, command->id);
    return Job{*room_, job::Apply{client_, std::move(*command)}};
  }

  if (room_) return error_to(client_, ErrorCode::BadMessage, "this socket is in a room already");
  if (is_overloaded) return closing_error_to(client_, ErrorCode::Unavailable, overload);
  if (const auto* open = std::get_if<message::Open>(&*parsed)) {
    return enter(open->room, open->token.value_or(""),
                 {.attention = {open->confirms, open->is_background},
                  .variants = variants_named(open->games.value_or(std::vector<std::string>()))});
  }
  const auto& create = std::get<message::Create>(*parsed);
  return enter(room_id_of(create.token), create.token,
               {.new_room = RoomOptions{create.character, create.board, create.clock},
                .attention = {.confirms = create.confirms},
                .variants = {create.board.variant()}});
}

std::optional<OutgoingMessage> Session::count_frame(Millis now) {
  if (message_limiter_.take(now)) return std::nullopt;
  return closing_error_to(client_, ErrorCode::TooFast,
                          fmt::format("a socket may send {} messages in {} seconds", message_burst,
                                      message_period / std::chrono::seconds(1)));
}

std::optional<Job> Session::leave_job() const {
  if (!room_) return std::nullopt;
  return Job{*room_, job::Leave{client_}};
}

Session::Action Session::enter(RoomId room, std::string_view token, job::Enter entry) {
  entry.client = client_;
  entry.key = seat_key_of(token);
  entry.may_create = [&limiter = new_room_limiter_, address = address_] {
    return limiter.take(address, steady_time());
  };
  room_ = std::move(room);
  return Job{*room_, std::move(entry)};
}

}  // namespace ttt
