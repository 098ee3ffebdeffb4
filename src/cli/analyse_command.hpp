#pragma once

#include "cli/batch.hpp"

namespace ttt {

struct AnalyseOptions {
  BatchOptions batch;
  int lines = 3;
};

/// `tictactoe analyse`
int run_analyse(const AnalyseOptions& options);

}  // namespace ttt
