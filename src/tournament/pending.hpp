#pragma once

#include <map>
#include <optional>

#include "room/tournament_game.hpp"
#include "tournament/tournament.hpp"

namespace ttt {

/// What a host must do for a tournament. It is derived from the tournament alone, so a crash needs
/// no recovery code.
struct TournamentPending {
  /// When to call `advance`.
  std::optional<Instant> deadline;
  /// Each needs a room, which the host makes if it is missing and runs until it has an outcome.
  std::map<GameNumber, GameOrder> games;
};

TournamentPending pending(const Tournament& tournament);

}  // namespace ttt
