#pragma once

// The server's limits. docs/hosting.md states each of these.

#include <chrono>
#include <cstddef>

#include "rules/time.hpp"

namespace ttt {

/// The limits that a command-line option can change. Each applies to one node.
struct Limits {
  /// HTTP and WebSocket together.
  int connections = 20'000;
  /// Enough for a school: 500 devices, each with a browser's six connections and a few sockets.
  int connections_per_address = 5'000;
  /// In one room or tournament. Players do not count against it.
  int watchers = 1'000;
  /// From one address: the size of a token bucket that refills in an hour.
  int new_rooms = 2'000;
  /// Likewise.
  int new_tournaments = 200;
  /// Likewise: class codes that lead to no tournament. Four for each device of a school.
  int wrong_codes = 2'000;
  /// A client has this long to send a request, to read each part of a response, or to send anything
  /// on its WebSocket, which is pinged after half this time.
  Millis idle = std::chrono::seconds(30);
};

/// Enough for a player's tabs, and the dead sockets that poor Wi-Fi leaves behind until they time
/// out.
inline constexpr int max_sockets_per_seat = 32;

/// A socket that has entered no room or tournament after this long, or after `Limits::idle`, is
/// closed.
inline constexpr Millis time_to_enter = std::chrono::seconds(10);

/// Messages from one socket: the size of a token bucket, and the time in which it refills.
inline constexpr int message_burst = 40;
inline constexpr Millis message_period = std::chrono::seconds(4);

/// A socket with more than this waiting to be sent is dropped. The largest view takes 22 KB.
inline constexpr std::size_t max_unsent_bytes = 262'144;

/// A room is deleted this long after its last write.
inline constexpr std::chrono::days room_lifetime{30};
/// Long enough to show the podium again in next week's lesson.
inline constexpr std::chrono::days tournament_lifetime{8};

}  // namespace ttt
