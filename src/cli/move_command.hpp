#pragma once

#include <cstdint>

#include "cli/batch.hpp"
#include "rules/level.hpp"

namespace ttt {

struct MoveOptions {
  BatchOptions batch;
  Level level = Level::Master;
  std::uint64_t seed = 0;
};

/// `tictactoe move`
int run_move(const MoveOptions& options);

}  // namespace ttt
