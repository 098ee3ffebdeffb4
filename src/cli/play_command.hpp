#pragma once

#include <cstdint>

#include "host/position_text.hpp"
#include "match/settings.hpp"

namespace ttt {

struct PlayOptions {
  BoardOption board;
  Settings settings;
  std::uint64_t seed = 0;
};

/// `tictactoe play`: plays in a terminal, by the same match logic as the web page.
int run_play(const PlayOptions& options);

}  // namespace ttt
