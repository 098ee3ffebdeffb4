#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "online/limits.hpp"
#include "online/messages.hpp"
#include "online/rate_limiter.hpp"

namespace ttt {

/// The protocol state of one socket. It parses each message and applies the rate limits, and then
/// either answers at once or makes a job for the StoreWorker.
class Session {
 public:
  using Action = std::variant<OutgoingMessage, Job>;

  /// `new_rooms` is shared by all sockets, and counts by `address`. Only the worker's thread
  /// uses it, because only that knows whether a room is new.
  Session(ClientId client, std::string address, RateLimiter& new_rooms)
      : client_(client), address_(std::move(address)), new_room_limiter_(new_rooms) {}

  /// While `is_overloaded`, a message that would need a job gets an error instead.
  Action receive(std::string_view text, Millis now, bool is_overloaded);
  /// A WebSocket ping counts against the rate too. Returns a closing error if the rate is exceeded.
  std::optional<OutgoingMessage> count_frame(Millis now);
  bool is_in_room() const { return room_.has_value(); }
  /// The job to submit when the socket has closed, if it had entered a room.
  std::optional<Job> leave_job() const;

 private:
  Action enter(RoomId room, std::string_view token, job::Enter entry);

  ClientId client_;
  std::string address_;
  RateLimiter& new_room_limiter_;
  TokenBucket message_limiter_{message_burst, message_period};
  std::optional<RoomId> room_;
};

}  // namespace ttt
