#pragma once

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

namespace ttt {

/// The seeds of a property test: `count` of them from 0, unless the environment's TICTACTOE_RUNS
/// gives another count, or its TICTACTOE_SEED another start.
inline std::vector<std::uint64_t> test_seeds(std::uint64_t count) {
  const auto setting = [](const char* name, std::uint64_t usual) -> std::uint64_t {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : usual;
  };
  std::vector<std::uint64_t> seeds(setting("TICTACTOE_RUNS", count));
  std::iota(seeds.begin(), seeds.end(), setting("TICTACTOE_SEED", 0));
  return seeds;
}

}  // namespace ttt
