#pragma once

// Who plays whom. There are no rounds: two players are paired as soon as both are free, so the
// choice is among the few who are free at that moment.

#include <chrono>
#include <optional>

#include "tournament/tournament.hpp"

namespace ttt {

/// While others are playing, two who have just met wait this long for another opponent.
inline constexpr Millis wait_for_another = std::chrono::seconds(8);

/// Notes who is free now, and pairs them. Whoever has waited longest chooses first.
void pair_free_players(Tournament& tournament, Instant now);

/// When two players who are both free, but have just met, will be paired all the same.
std::optional<Instant> rematch_time(const Tournament& tournament);

}  // namespace ttt
