#include "match/view.hpp"

#include <algorithm>
#include <cstdlib>

#include "match/discard.hpp"
#include "match/pending.hpp"
#include "match/step.hpp"

namespace ttt {
namespace {

Status status_of(const Match& match) {
  using Code = Status::Code;
  const Game& game = match.game();
  const std::vector<Move>& moves = game.position.moves();
  const Seat seat = game.seat_to_move();

  if (const std::optional<Seat> winner = game.winner()) return {Code::Won, *winner};
  if (game.is_over()) return {Code::Drawn, other(seat)};
  if (game.awaits_start) return {Code::Ready, seat};
  if (match.timer.timeouts == 2 && !match.timer.is_started) return {Code::Stalled, seat};
  if (match.timer.timeouts == 1 && game.was_timeout()) return {Code::TimeUp, seat};
  return {game.was_tossed && moves.empty() ? Code::Tossed : Code::Turn, seat};
}

SeatView seat_view(const Match& match, Seat seat, bool is_over) {
  return {
      .mark = match.game().mark_of(seat),
      .wins = match.table.score.wins_of(seat),
      .is_computer = match.player_of(seat) == Actor::Computer,
      .is_to_move = !is_over && !match.game().awaits_start && match.game().seat_to_move() == seat};
}

Actions actions_of(const Match& match, Actor viewer, bool is_over) {
  const auto may = [&](const Command& command) { return may_send(match, viewer, command); };
  const std::optional<Seat> asker = match.game().wants_rematch;
  const bool has_asked = asker && match.player_of(*asker) == viewer;
  const auto has_score = [](const Table& table) {
    return table.score != Score{} || !table.filed.empty();
  };
  const bool has_scores =
      has_score(match.table) || (match.set_aside && has_score(*match.set_aside));
  return {.play = match.awaits(viewer),
          .undo = may(command::Undo{}) && (match.person_has_played() || match.discarded),
          .start = may(command::Start{}) && clock_is_waiting(match),
          .clear_scores = may(command::ClearScores{}) && has_scores,
          .resign = may(command::Resign{}) && !is_over,
          .rematch = may(command::Rematch{}) && is_over && !has_asked,
          .bring_back = may(command::Undo{}) && undo_brings_back(match)};
}

std::optional<ClockView> clock_view(const Match& match, Instant now) {
  if (match.settings.clock == MoveClock::Off) return std::nullopt;
  const Millis limit = time_limit(match.settings.clock);
  if (!match.timer.is_started || !match.awaits_person()) return {{limit, limit, false}};
  const Millis left = std::max(limit - match.timer.elapsed(now), Millis::zero());
  return {{limit, left, !match.timer.paused_at}};
}

std::optional<Millis> next_game_in(const Match& match, Instant now) {
  const std::optional<Instant> due = deadline(match, now);
  if (!due || !match.game().is_over()) return std::nullopt;
  return std::max(*due - now, Millis::zero());
}

bool is_unbeatable(const Match& match) {
  const Game& game = match.game();
  return match.settings.opponent == Opponent::Computer && match.settings.level == Level::Master &&
         !game.was_eased && master_is_unbeatable(game.position.rules(), game.starter == Seat::Two);
}

/// An offer is shown from the end of a game until the player's first move in the next.
bool is_between_games(const Match& match) {
  return match.settings.opponent == Opponent::Computer && !match.is_for_little_ones &&
         (match.game().is_over() || !match.person_has_played());
}

std::optional<Variant> offered_game(const Match& match) {
  const int draws = match.table.score.classic_draws;
  if (draws == 0 || draws % 3 != 0 || !is_between_games(match) ||
      !match.game().position.rules().is_classic())
    return std::nullopt;
  return named_variants[(draws / 3 - 1) % named_variants.size()];
}

std::optional<Level> offered_level(const Match& match) {
  const int streak = match.table.score.streak;
  if (std::abs(streak) < 3 || !is_between_games(match)) return std::nullopt;
  return level_above(match.settings.level, streak > 0 ? 1 : -1);
}

}  // namespace

View view(const Match& match, Actor viewer, Instant now) {
  const bool is_over = match.game().is_over();
  return {.revision = match.revision,
          .turn_id = match.turn_id,
          .settings = match.settings,
          .position = match.game().position,
          .is_over = is_over,
          .is_paused = match.timer.paused_at.has_value(),
          .status = status_of(match),
          .seats = {seat_view(match, Seat::One, is_over), seat_view(match, Seat::Two, is_over)},
          .draws = match.table.score.draws,
          .resigned = match.game().resigned,
          .wants_rematch = match.game().wants_rematch,
          .actions = actions_of(match, viewer, is_over),
          .clock = clock_view(match, now),
          .next_game_in = next_game_in(match, now),
          .is_unbeatable = is_unbeatable(match),
          .offered_level = offered_level(match),
          .events = match.events,
          .offered_game = offered_game(match),
          .challenge = challenge_met(match),
          .is_for_little_ones = match.is_for_little_ones,
          .was_helped = match.game().was_helped};
}

}  // namespace ttt
