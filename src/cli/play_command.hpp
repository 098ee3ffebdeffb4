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

/// `tictactoe play`: the match of the page, in a terminal.
int run_play(const PlayOptions& options);

}  // namespace ttt
