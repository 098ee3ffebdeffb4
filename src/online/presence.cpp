#include "online/presence.hpp"

#include <algorithm>
#include <cstddef>

namespace ttt {
namespace {

// `player` is a Player or an Entrant.

/// The first socket that makes `player` present, or null.
const Visitor* socket_of(const auto& player, const Visitors& visitors) {
  const auto found = std::ranges::find_if(visitors, [&](const Visitor& visitor) {
    return visitor.key == player.key && !visitor.presence.is_background;
  });
  return found == visitors.end() ? nullptr : &*found;
}

bool is_listed_correctly(const auto& player, const Visitors& visitors, NodeId node) {
  return (socket_of(player, visitors) != nullptr) == (std::ranges::count(player.nodes, node) > 0);
}

/// Returns whether the list has changed.
bool update_nodes(auto& player, const Visitors& visitors, const NodeContext& context) {
  if (is_listed_correctly(player, visitors, context.node)) return false;
  std::erase_if(player.nodes,
                [&](NodeId node) { return node == context.node || !context.is_running(node); });
  if (socket_of(player, visitors) != nullptr) player.nodes.push_back(context.node);
  return true;
}

}  // namespace

bool is_presence_current(const Room& room, const Visitors& visitors, NodeId node) {
  return std::ranges::all_of(both_seats, [&](Seat seat) {
    const Player* player = room.player(seat);
    return player == nullptr || is_listed_correctly(*player, visitors, node);
  });
}

bool is_presence_current(const Tournament& tournament, const Visitors& visitors, NodeId node) {
  return std::ranges::all_of(tournament.entrants, [&](const Entrant& entrant) {
    return is_listed_correctly(entrant, visitors, node);
  });
}

bool update_presence(Room& room, const Visitors& visitors, const NodeContext& context) {
  bool has_changed = false;
  for (const Seat seat : both_seats) {
    Player* player = room.player(seat);
    if (player == nullptr || !update_nodes(*player, visitors, context)) continue;
    if (const Visitor* socket = socket_of(*player, visitors))
      player->confirms = socket->presence.confirms;
    has_changed = true;
  }
  return has_changed;
}

void update_presence(Tournament& tournament, const Visitors& visitors, const NodeContext& context) {
  for (Entrant& entrant : tournament.entrants) update_nodes(entrant, visitors, context);
}

bool is_present(const std::vector<NodeId>& nodes, const NodeContext& context) {
  return std::ranges::any_of(nodes, [&](NodeId node) { return context.is_running(node); });
}

PlayerViews player_views(const Room& room, const NodeContext& context) {
  PlayerViews views{};
  for (const Seat seat : both_seats) {
    const Player* player = room.player(seat);
    if (player == nullptr) continue;
    const auto index = static_cast<std::size_t>(seat);
    views[index] = {player->character, !is_present(player->nodes, context)};
    if (room.tournament) views[index]->number = room.tournament->numbers[index];
  }
  return views;
}

}  // namespace ttt
