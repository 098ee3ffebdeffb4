#pragma once

#include <cstdint>
#include <string>

namespace ttt {

using RoomId = std::string;

/// The digest of a seat's token. Empty for a visitor who has no token.
using SeatKey = std::string;

/// A player's number in a tournament: 1 for the first to join.
enum class PlayerNumber : std::int64_t {};

/// Identifies a node: one run of one server process. It is random, and below 2^53.
enum class NodeId : std::int64_t {};

}  // namespace ttt
