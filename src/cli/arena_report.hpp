#pragma once

#include <cstdint>
#include <string>

#include "arena/arena_game.hpp"
#include "arena/match_score.hpp"

namespace ttt {

/// The result of at least one game, from the first participant's point of view.
struct ArenaReport {
  const Participant& first;
  const Participant& second;
  MatchScore tally;
  std::uint64_t seed;
};

std::string as_text(const ArenaReport& report);
std::string as_json(const ArenaReport& report);

}  // namespace ttt
