#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/view.hpp"
#include "room/room.hpp"

namespace ttt {

struct PlayerView {
  Character character;
  bool is_away;
  /// In a tournament's game.
  std::optional<PlayerNumber> number{};

  friend bool operator==(PlayerView, PlayerView) = default;
};

/// By seat; nothing for a free one.
using PlayerViews = std::array<std::optional<PlayerView>, 2>;

Presence presence_of(const PlayerViews& players);

/// All there is to show of a room to one visitor.
struct RoomView {
  /// Nothing for a watcher.
  std::optional<Seat> seat;
  PlayerViews players;
  bool can_join;
  View match;
  std::vector<Reacted> reactions{};
  /// The player for whom the game or its clock is waiting. If both, the viewer's opponent.
  std::optional<Seat> waiting_for{};
  /// The viewer should send Seen when they are looking at this view.
  bool needs_seen = false;
  /// Whoever resigned did so by staying away.
  bool was_forfeited = false;
  /// The room to which the viewer's opponent invites them.
  std::optional<RoomId> next_room{};
  std::optional<CallOff> called_off{};
};

/// The caller supplies `players`, because only the server knows who is connected. The view's events
/// and reactions are those after the first `news_seen`, as far as the room still keeps them.
RoomView view(const Room& room, std::optional<Seat> seat, const PlayerViews& players,
              std::int64_t news_seen, Instant now);

}  // namespace ttt
