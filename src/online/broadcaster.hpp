#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "online/node_context.hpp"
#include "online/visitor.hpp"
#include "room/room_view.hpp"

namespace ttt {

/// Sends the views of one room, and remembers what it last sent.
class Broadcaster {
 public:
  /// Sends a view to each new visitor, and to all the others if the room looks different from last
  /// time. Afterwards no visitor is new.
  void broadcast(const RoomId& id, const Room& room, Visitors& visitors, const NodeContext& context,
                 OutgoingMessages& messages);

 private:
  /// If this has not changed, there is nothing new to show.
  struct Summary {
    std::int64_t match_revision = 0;
    std::int64_t news_count = 0;
    PlayerViews players{};
    std::array<bool, 2> needs_to_see{};
    std::optional<NextRoom> next_room{};

    friend bool operator==(const Summary&, const Summary&) = default;
  };

  Summary last_sent_;
};

}  // namespace ttt
