#pragma once

#include <chrono>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "match/pending.hpp"
#include "match/step.hpp"
#include "match/view.hpp"
#include "support/positions.hpp"

namespace ttt {

/// A match on a fake clock, with shorthands for sending commands and reading the result.
struct MatchFixture {
  explicit MatchFixture(const Settings& settings = {}, std::string_view board = "3x3/3")
      : match(new_match(settings, position_of(board).rules(), Random(1), now)) {}

  std::optional<Refusal> send(const Command& command, Actor actor = Actor::Local) {
    auto next = step(match, actor, command, now);
    if (!next) return next.error();
    match = std::move(*next);
    return std::nullopt;
  }

  std::optional<Refusal> mark(std::string_view cell, Actor actor = Actor::Local) {
    return send(command::Play{cell_of(cell), match.turn_id}, actor);
  }

  /// Plays each cell for whoever is to move.
  void play(const std::string& cells) {
    std::istringstream words(cells);
    for (std::string cell; words >> cell;) {
      if (mark(cell, match.player_of(match.game().seat_to_move()))) {
        throw std::logic_error(cell + " was refused");
      }
    }
  }

  void wait(Millis time) {
    now += time;
    send(command::Tick{});
  }

  View current_view() const { return view(match, Actor::Local, now); }
  Pending current_pending() const { return pending(match, now); }
  std::string position() const { return to_string(match.game().position); }

  /// "wins-draws-losses", for seat one.
  std::string score() const {
    const View shown = current_view();
    return std::to_string(shown.seats[0].wins) + '-' + std::to_string(shown.draws) + '-' +
           std::to_string(shown.seats[1].wins);
  }

  Instant now{std::chrono::hours(1)};
  Match match;
};

inline const std::string starter_wins = "a1 b1 a2 b2 a3";
inline const std::string starter_loses = "a1 b1 a2 b2 c3 b3";
inline const std::string drawn_game = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

}  // namespace ttt
