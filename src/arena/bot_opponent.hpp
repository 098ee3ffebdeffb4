#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/arena_player.hpp"

namespace ttt {

/// A program that plays a person. Unlike in the arena, moves can be taken back and games left, so
/// the program is started again whenever a position does not follow from its last move.
class BotOpponent {
 public:
  BotOpponent(const BotCommand& command, const MoveLimits& limits);

  const std::string& name() const { return name_; }

  /// Starts the program, so that a fault shows before the person has made a move.
  void start(const Position& position);

  /// A legal move. Both functions throw Failure, with the game so far, if the program forfeits.
  Cell choose(const Position& position);

 private:
  std::optional<Forfeit> catch_up(const Position& position);
  [[noreturn]] void fail(const Forfeit& forfeit, const Position& position) const;

  std::string name_;
  std::unique_ptr<ArenaPlayer> player_;
  /// The game as the program knows it, up to its last move. Empty before its first.
  std::optional<Position> known_;
};

}  // namespace ttt
