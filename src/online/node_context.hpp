#pragma once

#include <algorithm>
#include <vector>

#include "room/ids.hpp"
#include "rules/time.hpp"

namespace ttt {

/// What this node knows about the whole service during one round of work.
struct NodeContext {
  NodeId node;
  /// In ascending order.
  std::vector<NodeId> running_nodes;
  /// By the ServiceClock.
  Instant now;

  bool is_running(NodeId other) const { return std::ranges::binary_search(running_nodes, other); }
};

}  // namespace ttt
