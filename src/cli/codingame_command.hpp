#pragma once

#include <cstdint>

#include "rules/level.hpp"
#include "rules/time.hpp"

namespace ttt {

struct CodinGameOptions {
  Level level = Level::Master;
  /// For each move. CodinGame allows 100 ms.
  Millis time{90};
  std::uint64_t seed = 0;
};

/// `tictactoe codingame`: plays one game of Ultimate on standard input and output.
int run_codingame(const CodinGameOptions& options);

}  // namespace ttt
