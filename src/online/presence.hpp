#pragma once

// Which players are connected. For each player, the stored room or tournament lists the nodes that
// hold one of their sockets, and each node keeps its own entry up to date. Background sockets do
// not count.

#include <vector>

#include "online/node_context.hpp"
#include "online/visitor.hpp"
#include "room/room_view.hpp"
#include "tournament/tournament.hpp"

namespace ttt {

/// Whether `node` is listed for exactly those players who are among the `visitors`.
bool is_presence_current(const Room& room, const Visitors& visitors, NodeId node);
bool is_presence_current(const Tournament& tournament, const Visitors& visitors, NodeId node);

/// Adds or removes this node for each player who has come or gone, and drops stopped nodes from
/// that player's list. Returns whether `room` has changed.
bool update_presence(Room& room, const Visitors& visitors, const NodeContext& context);
void update_presence(Tournament& tournament, const Visitors& visitors, const NodeContext& context);

/// A player is away unless one of their nodes is running.
bool is_present(const std::vector<NodeId>& nodes, const NodeContext& context);

PlayerViews player_views(const Room& room, const NodeContext& context);

}  // namespace ttt
