#pragma once

#include "cli/batch.hpp"

namespace ttt {

struct SolveOptions {
  Batch batch{.time = Millis(10'000)};
  bool all_moves = false;
};

/// `tictactoe solve`
int run_solve(const SolveOptions& options);

}  // namespace ttt
