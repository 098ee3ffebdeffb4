#include "online/session.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/clock.hpp"
#include "online/digests.hpp"
#include "protocol/client_messages.hpp"

namespace ttt {
namespace {

constexpr std::string_view overload = "the server has too much to do: try again";

std::vector<Variant> variants_named(const std::vector<std::string>& names) {
  std::vector<Variant> variants;
  for (const Variant variant : named_variants) {
    if (std::ranges::count(names, to_string(variant)) > 0) variants.push_back(variant);
  }
  return variants;
}

std::function<bool()> taker(RateLimiter& limiter, const std::string& address) {
  return [&limiter, address] { return limiter.take(address, steady_time()); };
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
  if (!command_id_of(*parsed).empty()) return forward_command(std::move(*parsed), is_overloaded);

  if (record_) {
    return error_to(client_, ErrorCode::BadMessage,
                    is_in_tournament_ ? "this socket is in a tournament already"
                                      : "this socket is in a room already");
  }
  if (is_overloaded) return closing_error_to(client_, ErrorCode::Unavailable, overload);
  return enter(*parsed);
}

std::optional<OutgoingMessage> Session::count_frame(Millis now) {
  if (message_limiter_.take(now)) return std::nullopt;
  return closing_error_to(client_, ErrorCode::TooFast,
                          fmt::format("a socket may send {} messages in {} seconds", message_burst,
                                      message_period / std::chrono::seconds(1)));
}

std::optional<Job> Session::leave_job() const {
  if (!record_) return std::nullopt;
  return Job{*record_, job::Leave{client_}};
}

Session::Action Session::forward_command(ClientMessage message, bool is_overloaded) {
  const std::string id = command_id_of(message);
  auto* request = std::get_if<message::TournamentRequest>(&message);
  const bool is_for_tournament = request != nullptr;
  if (!record_ || is_for_tournament != is_in_tournament_) {
    return error_to(client_, ErrorCode::BadMessage,
                    is_for_tournament ? "open a tournament first" : "open a room first", id);
  }
  if (is_overloaded) return error_to(client_, ErrorCode::Unavailable, overload, id);
  if (is_for_tournament) return Job{*record_, job::ApplyInTournament{client_, std::move(*request)}};
  return Job{*record_, job::Apply{client_, std::get<RoomCommand>(std::move(message))}};
}

Session::Action Session::enter(const ClientMessage& message) {
  if (const auto* open = std::get_if<message::OpenTournament>(&message))
    return enter_tournament(open->code, open->token, std::nullopt);
  if (const auto* create = std::get_if<message::CreateTournament>(&message))
    return enter_tournament(class_code_of(create->token), create->token, create->options);
  if (const auto* open = std::get_if<message::Open>(&message)) {
    return enter_room(
        open->room, open->token.value_or(""),
        {.presence = {open->confirms, open->is_background},
         .variants = variants_named(open->games.value_or(std::vector<std::string>()))});
  }
  const auto& create = std::get<message::Create>(message);
  return enter_room(room_id_of(create.token), create.token,
                    {.new_room = RoomOptions{create.character, create.board, create.clock},
                     .presence = {.confirms = create.confirms},
                     .variants = {create.board.variant()}});
}

Session::Action Session::enter_room(RoomId room, std::string_view token, job::Enter entry) {
  entry.client = client_;
  entry.key = seat_key_of(token);
  entry.may_create = taker(limiters_.new_rooms, address_);
  record_ = std::move(room);
  return Job{*record_, std::move(entry)};
}

Session::Action Session::enter_tournament(ClassCode code, std::string_view token,
                                          std::optional<TournamentOptions> new_tournament) {
  // Once the wrong codes are used up a right one is refused too, or guessing could go on.
  const auto may_guess = [&limiter = limiters_.wrong_codes, address = address_](bool is_wrong) {
    return is_wrong ? limiter.take(address, steady_time())
                    : !limiter.is_empty(address, steady_time());
  };
  record_ = std::move(code);
  is_in_tournament_ = true;
  return Job{*record_, job::EnterTournament{client_, seat_key_of(token), new_tournament,
                                            taker(limiters_.new_tournaments, address_), may_guess}};
}

}  // namespace ttt
