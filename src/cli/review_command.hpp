#pragma once

#include "cli/batch.hpp"
#include "rules/time.hpp"

namespace ttt {

struct ReviewOptions {
  Batch batch;
  Millis time{1'000};
};

/// `tictactoe review`
int run_review(const ReviewOptions& options);

}  // namespace ttt
