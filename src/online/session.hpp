#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "online/limits.hpp"
#include "online/messages.hpp"
#include "online/rate_limiter.hpp"

namespace ttt {

/// The limits that count by a client's address, shared by all sockets. Only the worker's thread
/// uses them, because only that knows whether a room or a tournament exists.
struct AddressLimiters {
  explicit AddressLimiters(const Limits& limits)
      : new_rooms(limits.new_rooms, std::chrono::hours(1)),
        new_tournaments(limits.new_tournaments, std::chrono::hours(1)),
        wrong_codes(limits.wrong_codes, std::chrono::hours(1)) {}

  RateLimiter new_rooms;
  RateLimiter new_tournaments;
  RateLimiter wrong_codes;
};

/// The protocol state of one socket. It parses each message and applies the rate limits, and then
/// either answers at once or makes a job for the StoreWorker.
class Session {
 public:
  using Action = std::variant<OutgoingMessage, Job>;

  Session(ClientId client, std::string address, AddressLimiters& limiters)
      : client_(client), address_(std::move(address)), limiters_(limiters) {}

  /// While `is_overloaded`, a message that would need a job gets an error instead.
  Action receive(std::string_view text, Millis now, bool is_overloaded);
  /// A WebSocket ping counts against the rate too. Returns a closing error if the rate is exceeded.
  std::optional<OutgoingMessage> count_frame(Millis now);
  bool has_entered() const { return record_.has_value(); }
  /// The job to submit when the socket has closed, if it had entered a room or a tournament.
  std::optional<Job> leave_job() const;

 private:
  Action forward_command(ClientMessage message, bool is_overloaded);
  Action enter(const ClientMessage& message);
  Action enter_room(RoomId room, std::string_view token, job::Enter entry);
  Action enter_tournament(ClassCode code, std::string_view token,
                          std::optional<TournamentOptions> new_tournament);

  ClientId client_;
  std::string address_;
  AddressLimiters& limiters_;
  TokenBucket message_limiter_{message_burst, message_period};
  /// The id of the room, or the code of the tournament, that it has entered.
  std::optional<std::string> record_;
  bool is_in_tournament_ = false;
};

}  // namespace ttt
