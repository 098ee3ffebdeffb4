#pragma once

#include <optional>

#include "match/match.hpp"

namespace ttt {

/// The computer pauses before a move, so that people can follow the game.
inline constexpr Millis computer_pause{500};
/// Longer after a coin toss or a timeout, so that there is time to take in the news.
inline constexpr Millis computer_pause_after_news{1'500};
inline constexpr Millis pause_between_games{3'000};

/// The computer is to move. The host finds a cell and sends it as an ordinary Play.
struct ThinkRequest {
  Position position;
  Level level;
  TurnId turn_id;
  /// How much longer to hold the move back.
  Millis pause;
};

/// What a host must do for the match without being asked. It is derived from the match alone, so
/// a reload or a crash needs no recovery.
struct Pending {
  /// When to send Tick: a person's time runs out, or the next game is due.
  std::optional<Instant> deadline;
  std::optional<ThinkRequest> think;
};

Pending pending(const Match& match, Instant now);

/// The `deadline` of Pending alone.
std::optional<Instant> deadline(const Match& match, Instant now);

}  // namespace ttt
