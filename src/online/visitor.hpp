#pragma once

#include <vector>

#include "online/messages.hpp"

namespace ttt {

/// A socket on this node that has entered a room or a tournament, as a player or as a watcher.
struct Visitor {
  ClientId client;
  SeatKey key;
  PresenceOptions presence;
  /// See job::Enter.
  std::vector<Variant> variants{};
  /// Has not been sent a view yet.
  bool is_new = true;
};

/// In order of arrival.
using Visitors = std::vector<Visitor>;

}  // namespace ttt
