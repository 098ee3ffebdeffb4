#pragma once

#include <cstdint>
#include <string>

#include "arena/arena_player.hpp"
#include "host/position_text.hpp"
#include "match/settings.hpp"

namespace ttt {

struct PlayOptions {
  BoardOption board;
  Settings settings;
  std::uint64_t seed = 0;
  /// If not empty, the command of a program that plays in Roboto's place.
  std::string bot;
  /// The time is Roboto's too.
  MoveLimits limits{.time = Millis(1'000), .grace = Millis(1'000), .nodes = std::nullopt};
};

/// `tictactoe play`: plays in a terminal, by the same match logic as the web page.
int run_play(const PlayOptions& options);

}  // namespace ttt
