#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "online/limits.hpp"
#include "online/post.hpp"
#include "online/rations.hpp"

namespace ttt {

/// One socket's side of the protocol, as far as it needs no room: it reads each message, keeps the
/// limits on them, and either answers at once or makes a job for the keeper.
class Conversation {
 public:
  using Response = std::variant<Letter, Job>;

  /// `new_rooms` is shared by all sockets, and counts by `address`.
  Conversation(ClientId client, std::string address, Rations& new_rooms)
      : client_(client), address_(std::move(address)), new_rooms_(new_rooms) {}

  /// While `is_swamped`, the keeper is given nothing more to do.
  Response hear(std::string_view text, Millis now, bool is_swamped);
  /// A WebSocket ping counts against the rate too. Gives a dismissal if it is over.
  std::optional<Letter> count_frame(Millis now);
  /// What the keeper must know when the socket has closed.
  std::optional<Job> farewell() const;

 private:
  Response enter(RoomId room, std::string_view token, std::optional<RoomPlan> plan, Millis now);

  ClientId client_;
  std::string address_;
  Rations& new_rooms_;
  Ration messages_{message_burst, message_period};
  std::optional<RoomId> room_;
};

}  // namespace ttt
