#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/arena_player.hpp"

namespace ttt {

/// A player, its name, and its statistics in the match so far.
struct Participant {
  std::string name;
  std::unique_ptr<ArenaPlayer> player;
  std::int64_t moves = 0;
  Millis total_time{};
  Millis longest_time{};
  int forfeits = 0;
};

/// A finished game in the arena.
struct ArenaGame {
  /// Holds legal moves only.
  Position position;
  /// Empty for a draw.
  std::optional<Mark> winner{};
  /// Set if the loser forfeited.
  std::optional<Forfeit> forfeit{};
};

/// Plays a player's move, or says why that loses the game.
std::optional<Forfeit> play_if_legal(Cell cell, Position& position);

/// Plays from `opening` until the game is over or one side forfeits.
ArenaGame play_arena_game(const Position& opening, Participant& x, Participant& o, Random random);

/// Such as `master (X) beat hard (O)`.
std::string describe(const ArenaGame& game, const Participant& x, const Participant& o);

}  // namespace ttt
