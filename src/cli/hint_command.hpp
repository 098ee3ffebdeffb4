#pragma once

#include "cli/batch.hpp"

namespace ttt {

/// `tictactoe hint`
int run_hint(const BatchOptions& batch);

}  // namespace ttt
