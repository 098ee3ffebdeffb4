#include "match/pending.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// How long the current turn, or the wait after the end, may last.
std::optional<Millis> time_allowed(const Match& match) {
  if (match.game().is_over()) {
    if (match.settings.next == NextGame::OnTap) return std::nullopt;
    return pause_between_games;
  }
  const bool is_timed = match.settings.clock != MoveClock::Off && match.timer.is_started;
  if (!is_timed || !match.awaits_person()) return std::nullopt;
  return time_limit(match.settings.clock);
}

std::optional<ThinkRequest> think_request(const Match& match, Instant now) {
  if (!match.awaits(Actor::Computer)) return std::nullopt;
  const Game& game = match.game();
  const std::vector<Move>& moves = game.position.moves();
  // The toss is shown when the pause ends, and must come before the move that it decides.
  if (match.timer.paused_at && moves.empty() && game.was_tossed) return std::nullopt;
  const bool follows_toss_or_timeout = moves.empty() ? game.was_tossed : game.was_timeout();
  const Millis pause = follows_toss_or_timeout ? computer_pause_after_news : computer_pause;
  return ThinkRequest{game.position, match.settings.level, match.turn_id,
                      std::max(pause - match.timer.elapsed(now), Millis::zero())};
}

}  // namespace

std::optional<Instant> deadline(const Match& match, Instant now) {
  const std::optional<Millis> allowed = time_allowed(match);
  if (!allowed || match.timer.paused_at) return std::nullopt;
  return std::min(match.timer.began, now) + *allowed;
}

Pending pending(const Match& match, Instant now) {
  return {deadline(match, now), think_request(match, now)};
}

}  // namespace ttt
