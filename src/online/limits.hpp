#pragma once

// How much a server takes on. docs/hosting.md states each of these.

#include <chrono>
#include <cstddef>

#include "rules/time.hpp"

namespace ttt {

/// Those that an option can change. Each counts for one node.
struct Limits {
  /// Of both kinds, HTTP and WebSocket.
  int connections = 20'000;
  /// A school: 500 devices, each with a browser's six connections and a few sockets.
  int connections_per_address = 5'000;
  /// In one room. They never keep a player out.
  int watchers = 1'000;
  /// From one address: so many at once, and as many again each hour.
  int new_rooms = 2'000;
  /// A client has this long to send a request, to take each part of a reply, or to show life on its
  /// socket, which is pinged half-way.
  Millis idle = std::chrono::seconds(30);
};

/// A player's tabs, and the dead sockets that poor Wi-Fi leaves behind until they time out.
inline constexpr int max_sockets_per_seat = 32;

/// From one socket: so many at once, and as many again each period.
inline constexpr int message_burst = 40;
inline constexpr Millis message_period = std::chrono::seconds(4);

/// A socket with more than this waiting to be sent is dropped. The largest view takes 22 KB.
inline constexpr std::size_t max_unsent_bytes = 262'144;

/// Since a room was last written, by the calendar.
inline constexpr std::chrono::days room_lifetime{30};

}  // namespace ttt
