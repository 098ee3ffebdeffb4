#pragma once

#include "cli/batch.hpp"

namespace ttt {

/// `tictactoe review`
int run_review(const BatchOptions& batch);

}  // namespace ttt
