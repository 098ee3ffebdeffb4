#pragma once

#include "cli/batch.hpp"

namespace ttt {

/// `tictactoe hint`
int run_hint(const Batch& batch);

}  // namespace ttt
