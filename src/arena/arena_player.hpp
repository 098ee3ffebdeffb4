#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "arena/bot_command.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/result.hpp"
#include "rules/time.hpp"

namespace ttt {

/// What a player may spend on a move.
struct MoveLimits {
  Millis time{100};
  /// How far past `time` a program may go before it forfeits.
  Millis grace{1'000};
  /// If set, the built-in levels are limited by nodes instead of time, so a seed repeats its games.
  std::optional<std::uint64_t> nodes;
};

/// Why a player forfeits a game, worded to follow "it": "crashed or quit".
struct Forfeit {
  std::string cause;
};

/// One side of a match in the arena. Nothing carries over from one game to the next.
class ArenaPlayer {
 public:
  virtual ~ArenaPlayer() = default;

  virtual std::optional<Forfeit> begin_game(Rules rules, Random random) = 0;
  /// The cell may be illegal; the arena checks.
  virtual Result<Cell, Forfeit> choose(const Position& position) = 0;
  /// A move of the opening. A player that cannot be told to play `planned` may choose another.
  virtual Result<Cell, Forfeit> choose_in_opening(const Position& /*position*/, Cell planned) {
    return planned;
  }
  virtual void end_game() = 0;
};

std::unique_ptr<ArenaPlayer> make_level_player(Level level, const MoveLimits& limits);

/// A program that speaks the Gomocup protocol or, in Ultimate, CodinGame's turn format. Beginning
/// any other game throws UsageError.
std::unique_ptr<ArenaPlayer> make_program_player(const BotCommand& command,
                                                 const MoveLimits& limits);

}  // namespace ttt
