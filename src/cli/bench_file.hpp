#pragma once

#include "cli/bench_command.hpp"

namespace ttt {

/// Solves each row of `options.file`, names those that the solver disagrees with, and prints the
/// totals. Returns the exit status.
int bench_file(const BenchOptions& options);

}  // namespace ttt
