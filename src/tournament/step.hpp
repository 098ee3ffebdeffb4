#pragma once

// All that changes a tournament: its members' commands, its games' outcomes, and time. Each says
// what should hold afterwards, so it can be applied twice, and a tournament needs no receipts.

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>

#include "room/tournament_game.hpp"
#include "tournament/tournament.hpp"

namespace ttt {

namespace tournament_command {

/// From somebody who has joined, it changes their character until the tournament starts.
struct Join {
  Character character{};
};

/// A resting player wants to be paired again.
struct Return {};

// The rest are the teacher's.

struct Start {};

/// No more games begin. Those under way may finish.
struct End {};

/// As End, but the games under way are called off.
struct Stop {};

struct SetDoor {
  bool is_open = false;
};

/// The player leaves the standings, and any game of theirs is called off.
struct Remove {
  PlayerNumber player{};
};

/// Undoes Remove. The player has their points again.
struct Readmit {
  PlayerNumber player{};
};

}  // namespace tournament_command

using TournamentCommand =
    std::variant<tournament_command::Join, tournament_command::Return, tournament_command::Start,
                 tournament_command::End, tournament_command::Stop, tournament_command::SetDoor,
                 tournament_command::Remove, tournament_command::Readmit>;

enum class TournamentRefusal : std::uint8_t {
  /// The command is not for this sender.
  NotAllowed,
  Ended,
  DoorClosed,
  Full,
  Removed,
  TooFewPlayers,
  NoSuchPlayer,
};

/// Applies a command from the holder of `key`. If it is refused, nothing has changed.
std::optional<TournamentRefusal> step(Tournament& tournament, const SeatKey& key,
                                      const TournamentCommand& command, Instant now);

/// Why the holder of `key` could not join now.
std::optional<TournamentRefusal> join_refusal(const Tournament& tournament, const SeatKey& key);

/// Scores a game and frees its players. It does nothing for a game that has been recorded.
void record_outcome(Tournament& tournament, GameNumber game, GameOutcome outcome);

/// Moves on to the next phase if that is due, and pairs whoever is free. Call it after every
/// command, outcome, change of presence and deadline.
void advance(Tournament& tournament, const std::function<bool(const Entrant&)>& is_present,
             Instant now);

}  // namespace ttt
