#pragma once

#include <optional>
#include <string>

#include "host/position_text.hpp"
#include "rules/time.hpp"

namespace ttt {

struct BenchOptions {
  /// Positions with known answers, to solve in place of the fixed workload.
  std::string file;
  /// For the positions that name no board.
  std::optional<BoardOption> board;
  /// Whether the file's third column lists every move that keeps the value.
  bool all_moves = false;
  Millis time{10'000};
  bool json = false;
};

/// `tictactoe bench`. The status is 1 if a row of the file is wrong, unproved or unreadable.
int run_bench(const BenchOptions& options);

}  // namespace ttt
