#pragma once

#include <cstdint>

#include "match/settings.hpp"
#include "rules/shape.hpp"

namespace ttt {

struct PlayOptions {
  Shape board = Shape::classic();
  Settings settings;
  std::uint64_t seed = 0;
};

/// `tictactoe play`: plays in a terminal, by the same match logic as the web page.
int run_play(const PlayOptions& options);

}  // namespace ttt
