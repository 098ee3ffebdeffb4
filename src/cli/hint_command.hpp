#pragma once

#include "cli/batch.hpp"
#include "rules/time.hpp"

namespace ttt {

struct HintOptions {
  Batch batch;
  Millis time{1'000};
};

/// `tictactoe hint`
int run_hint(const HintOptions& options);

}  // namespace ttt
