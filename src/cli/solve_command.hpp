#pragma once

#include "cli/batch.hpp"
#include "rules/time.hpp"

namespace ttt {

struct SolveOptions {
  Batch batch;
  Millis time{10'000};
  bool all_moves = false;
};

/// `tictactoe solve`
int run_solve(const SolveOptions& options);

}  // namespace ttt
