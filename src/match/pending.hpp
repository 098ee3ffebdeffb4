#pragma once

#include <optional>

#include "match/match.hpp"

namespace ttt {

/// The computer pauses before a move, so that people can follow the game.
inline constexpr Millis computer_pause{500};
/// The pause is longer after a coin toss or a timeout, so that people have time to notice it.
inline constexpr Millis computer_pause_after_news{1'500};
inline constexpr Millis pause_between_games{3'000};

/// The computer is to move. The host finds a cell and sends it as an ordinary Play.
struct ThinkRequest {
  Position position;
  Level level;
  TurnId turn_id;
  /// How much longer the host should wait before it sends the move.
  Millis pause;
};

/// The timer and the search that a host must run for a match. Both are derived from the match
/// alone, so a reload or a crash needs no recovery code.
struct Pending {
  /// When to send Tick: a person's time runs out, or the next game is due.
  std::optional<Instant> deadline;
  std::optional<ThinkRequest> think;
};

Pending pending(const Match& match, Instant now);

/// Computes only `Pending::deadline`.
std::optional<Instant> deadline(const Match& match, Instant now);

}  // namespace ttt
