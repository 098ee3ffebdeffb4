#pragma once

// `view` derives from a match everything that one viewer should see, so that a host needs no game
// logic of its own.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/challenge.hpp"
#include "match/match.hpp"

namespace ttt {

/// What the status line next to the board says.
struct Status {
  enum class Code : std::uint8_t {
    /// `seat` is to move.
    Turn,
    /// The coin has chosen `seat` to open.
    Tossed,
    /// The other side ran out of time, and `seat` is to move.
    TimeUp,
    /// Time ran out twice with nobody moving; `seat` is to move when they are back.
    Stalled,
    /// `seat` has won.
    Won,
    Drawn,
    /// A room's second seat is still free.
    Waiting,
    /// Start will deal the marks and toss the coin. `seat` means nothing yet.
    Ready,
  };

  Code code;
  Seat seat;

  friend bool operator==(Status, Status) = default;
};

struct SeatView {
  Mark mark;
  int wins;
  bool is_computer;
  bool is_to_move;
};

/// Which commands the viewer can usefully send.
struct Actions {
  /// Mark any legal cell.
  bool play;
  bool undo;
  bool start;
  bool clear_scores;
  bool resign;
  bool rematch;
  /// Undo would bring back a discarded game or score.
  bool bring_back = false;
};

/// The move clock.
struct ClockView {
  Millis limit;
  Millis left;
  bool is_running;
};

/// A match as one viewer sees it at one instant.
struct View {
  std::int64_t revision;
  TurnId turn_id;
  Settings settings;
  /// Gives the marks, the last cell and the winning lines.
  Position position;
  bool is_over;
  /// The clocks are stopped until Resume.
  bool is_paused;
  Status status;
  std::array<SeatView, 2> seats;
  int draws;
  /// Online: who gave up, and who asks for another game.
  std::optional<Seat> resigned;
  std::optional<Seat> wants_rematch;
  Actions actions;
  /// Absent when the clock is off.
  std::optional<ClockView> clock;
  /// How long until the next game begins by itself.
  std::optional<Millis> next_game_in;
  /// It is proved that the computer cannot lose this game.
  bool is_unbeatable;
  /// After three wins or three losses in a row, the next level up or down.
  std::optional<Level> offered_level;
  std::vector<Event> events;
  /// After every third draw in a row against the computer on 3x3, one of the other games.
  std::optional<Variant> offered_game{};
  /// The challenge that this game has met.
  std::optional<Challenge> challenge{};
  bool is_for_little_ones = false;
  bool was_helped = false;
};

View view(const Match& match, Actor viewer, Instant now);

}  // namespace ttt
