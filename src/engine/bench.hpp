#pragma once

// A fixed workload for the engine and the solver. Its node counts are a signature of their
// behaviour: they are the same on every machine, natively and in WebAssembly, and any change to the
// search changes them. Its times measure the machine and the compiler.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/budget.hpp"

namespace ttt {

struct BenchResult {
  /// The task's name, such as "search 15x15/5 h8 i7", "solve 5x5/4" or "play 9x9/5 hard master".
  std::string task;
  /// The move that was chosen, the value that was proved, or how the game ended.
  std::string answer;
  std::uint64_t nodes = 0;
  Millis time{};
};

/// Takes a second or two. The clock only times the tasks; it limits none of them.
std::vector<BenchResult> run_bench_workload(const Budget::Clock& clock);

}  // namespace ttt
