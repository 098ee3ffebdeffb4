#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "match/match.hpp"
#include "rules/result.hpp"

namespace ttt {

namespace command {

/// Marks a cell for the seat to move.
struct Play {
  Cell cell;
  TurnId turn_id;
};

/// Goes back to a person's previous turn, and takes any result off the score.
struct Undo {};

/// Leaves or follows the current game. The score stays.
struct NewGame {};

struct ClearScores {};

/// Starts a move clock that is waiting.
struct Start {
  /// If given, a late Start is refused as a late move is.
  std::optional<TurnId> turn_id{};
};

/// Holds the clock and the next game while nobody is looking, until Resume.
struct Pause {};
struct Resume {};

/// Lets time take effect. Due at the deadline that `pending` gives; before it, nothing happens.
struct Tick {};

/// Changes whichever settings are given. A new board starts a new game. So does a new mark or
/// first move, if no person has played yet or `at_once` is set; otherwise they wait for the next.
struct Configure {
  std::optional<Opponent> opponent{};
  std::optional<Level> level{};
  std::optional<Shape> board{};
  std::optional<MarkChoice> mark{};
  std::optional<FirstMove> first{};
  std::optional<MoveClock> clock{};
  std::optional<NextGame> next{};
  bool at_once = false;
};

/// Online: gives up the game that had this turn, even if the opponent has moved since.
struct Resign {
  TurnId turn_id;
};

/// Online: asks for another game after the end. It begins when both players have asked.
struct Rematch {
  TurnId turn_id;
};

}  // namespace command

using Command = std::variant<command::Play, command::Undo, command::NewGame, command::ClearScores,
                             command::Start, command::Pause, command::Resume, command::Tick,
                             command::Configure, command::Resign, command::Rematch>;

enum class Refusal : std::uint8_t {
  /// This actor may never send this command.
  NotAllowed,
  /// The position has changed since the move was chosen.
  StaleTurn,
  NotYourTurn,
  GameOver,
  TimeIsUp,
  OffBoard,
  CellTaken,
  NothingToUndo,
  ClockNotWaiting,
  GameNotOver,
  /// These three come only from a room.
  NotSeated,
  RoomFull,
  NoOpponent,
};

Match new_match(const Settings& settings, Shape board, Random random, Instant now);

/// A match against the computer that goes on from `position`, where a person is to move.
Match practice_match(const Position& position, Random random, Instant now);

/// The match after `command`, with a higher revision; or why nothing changed.
Result<Match, Refusal> step(Match match, Actor actor, const Command& command, Instant now);

/// Whether `command` is of a kind that `actor` may send in this match at all.
bool may_send(const Match& match, Actor actor, const Command& command);

/// Whether Start would be accepted from one who may send it.
bool clock_is_waiting(const Match& match);

}  // namespace ttt
