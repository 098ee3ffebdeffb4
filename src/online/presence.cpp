#include "online/presence.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// The first socket that makes `player` present, or null.
const Visitor* socket_of(const Player& player, const Visitors& visitors) {
  const auto found = std::ranges::find_if(visitors, [&](const Visitor& visitor) {
    return visitor.key == player.key && !visitor.attention.is_background;
  });
  return found == visitors.end() ? nullptr : &*found;
}

/// `player` is null for a free seat.
bool is_listed_correctly(const Player* player, const Visitors& visitors, NodeId node) {
  return player == nullptr ||
         (socket_of(*player, visitors) != nullptr) == (std::ranges::count(player->nodes, node) > 0);
}

}  // namespace

bool is_presence_current(const Room& room, const Visitors& visitors, NodeId node) {
  return std::ranges::all_of(both_seats, [&](Seat seat) {
    return is_listed_correctly(room.player(seat), visitors, node);
  });
}

bool update_presence(Room& room, const Visitors& visitors, const NodeContext& context) {
  bool has_changed = false;
  for (const Seat seat : both_seats) {
    Player* player = room.player(seat);
    if (is_listed_correctly(player, visitors, context.node)) continue;
    std::erase_if(player->nodes,
                  [&](NodeId node) { return node == context.node || !context.is_running(node); });
    if (const Visitor* socket = socket_of(*player, visitors)) {
      player->nodes.push_back(context.node);
      player->confirms = socket->attention.confirms;
    }
    has_changed = true;
  }
  return has_changed;
}

PlayerViews player_views(const Room& room, const NodeContext& context) {
  PlayerViews views{};
  for (const Seat seat : both_seats) {
    const Player* player = room.player(seat);
    if (player == nullptr) continue;
    const bool is_away =
        std::ranges::none_of(player->nodes, [&](NodeId node) { return context.is_running(node); });
    views[static_cast<int>(seat)] = {player->character, is_away};
  }
  return views;
}

}  // namespace ttt
