#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "arena/arena_player.hpp"
#include "host/position_text.hpp"

namespace ttt {

struct ArenaOptions {
  /// Each is a level's name or the path of a program.
  std::string first;
  std::string second;
  /// The default is 15x15/5, or the boards in the file of openings.
  std::optional<BoardOption> board;
  std::string openings_file;
  int random_moves = 0;
  /// The default is two for each opening in the file, or 100 without a file.
  std::optional<int> games;
  MoveLimits limits;
  std::uint64_t seed = 0;
  std::string save_file;
  bool json = false;
};

/// `tictactoe arena`. Progress goes to standard error and the result to standard output.
int run_arena(const ArenaOptions& options);

}  // namespace ttt
