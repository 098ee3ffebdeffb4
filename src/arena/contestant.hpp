#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/result.hpp"
#include "rules/time.hpp"

namespace ttt {

/// What a contestant may spend on a move.
struct MoveLimits {
  Millis time{100};
  /// How far past `time` a program may go before it forfeits.
  Millis grace{1'000};
  /// If given, our levels count nodes in place of time, and a seed repeats its games exactly.
  std::optional<std::uint64_t> nodes;
};

/// Why a contestant loses without a line, worded to follow its name: "crashed".
struct Forfeit {
  std::string cause;
};

/// One side of a match in the arena. Nothing carries over from one game to the next.
class Contestant {
 public:
  virtual ~Contestant() = default;

  virtual std::optional<Forfeit> begin_game(Shape shape, Random random) = 0;
  /// The cell may be illegal; the arena checks.
  virtual Result<Cell, Forfeit> choose(const Position& position) = 0;
  virtual void end_game() = 0;
};

std::unique_ptr<Contestant> level_contestant(Level level, const MoveLimits& limits);

/// A program that speaks the Gomocup protocol, started afresh for each game.
std::unique_ptr<Contestant> gomocup_contestant(const std::filesystem::path& program,
                                               const MoveLimits& limits);

}  // namespace ttt
