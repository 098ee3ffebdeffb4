#pragma once

#include <chrono>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "room/attendance.hpp"
#include "room/room_view.hpp"
#include "support/positions.hpp"

namespace ttt {

inline constexpr std::optional<Refusal> accepted;

/// A room whose seats have the keys "host" and "guest", with a clock that the test moves.
struct RoomFixture {
  explicit RoomFixture(MoveClock clock = MoveClock::Off, bool has_guest = true, Rules rules = {})
      : room(new_room({"host", Character::Cat}, rules, clock, now)) {
    if (has_guest) send("guest", command::Join{Character::Dog});
  }

  template <class Kind>
  std::optional<Refusal> send(const SeatKey& key, const Kind& command, const std::string& id = "") {
    const CommandResult result =
        apply_command(room, key, {id.empty() ? std::to_string(++sent) : id, command}, now);
    apply_attendance(room, presence, now);
    return result.refusal;
  }

  bool advance() { return ttt::advance(room, presence, now); }

  command::Play move(std::string_view cell) const { return {cell_of(cell), room.match.turn_id}; }

  void play(const std::string& cells) {
    std::istringstream words(cells);
    for (std::string cell; words >> cell;) {
      const SeatKey key = room.player(room.match.game().seat_to_move())->key;
      ASSERT_EQ(send(key, move(cell)), accepted) << cell;
    }
  }

  void rematch() {
    for (const char* key : {"host", "guest"}) send(key, command::Rematch{room.match.turn_id});
  }

  RoomView seen_by(const SeatKey& key, std::int64_t news_seen = 0) const {
    const PlayerViews players{PlayerView{Character::Cat, !presence.host},
                              PlayerView{Character::Dog, !presence.guest}};
    return view(room, room.seat_of(key), players, news_seen, now);
  }

  std::string position() const { return to_string(room.match.game().position); }

  Instant now{std::chrono::hours(1)};
  Presence presence{true, true};
  int sent = 0;
  Room room;
};

}  // namespace ttt
