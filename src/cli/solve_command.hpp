#pragma once

#include "cli/batch.hpp"

namespace ttt {

struct SolveOptions {
  BatchOptions batch{.time = Millis(10'000)};
  bool all_moves = false;
};

/// `tictactoe solve`
int run_solve(const SolveOptions& options);

}  // namespace ttt
