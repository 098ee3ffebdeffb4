#pragma once

#include "cli/batch.hpp"

namespace ttt {

/// `tictactoe review`
int run_review(const Batch& batch);

}  // namespace ttt
