#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "arena/contestant.hpp"

namespace ttt {

struct ArenaOptions {
  /// Each is a level's name or the path of a Gomocup program.
  std::string first;
  std::string second;
  /// Without a file of openings, 15x15/5 unless given.
  std::optional<Shape> board;
  std::string openings_file;
  int random_moves = 0;
  /// Unless given: each opening in the file twice, or else 100.
  std::optional<int> games;
  MoveLimits limits;
  std::uint64_t seed = 0;
  std::string save_file;
  bool json = false;
};

/// `tictactoe arena`. Progress goes to standard error and the result to standard output.
int run_arena(const ArenaOptions& options);

}  // namespace ttt
