#pragma once

// The commands that change a match, and `step`, which applies one. It is a pure function: the host
// passes in the time, and gets back the next match or a Refusal.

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

/// Goes back to a person's previous turn, and takes any result off the score. After a command that
/// discarded a game or a score, and until a person moves, it brings that back with its settings.
struct Undo {};

/// Starts a new game, whether or not the current one is over. The score is kept.
struct NewGame {};

/// Sets every score to zero, against both kinds of opponent. The games go on.
struct ClearScores {};

/// Sets the score that is shown to zero, and starts a new game.
struct ResetScore {};

/// Starts a move clock that is waiting. With a coin flip, it first deals the marks and tosses.
struct Start {
  /// If given, the Start is refused unless this is the current turn.
  std::optional<TurnId> turn_id{};
};

/// Stops the move clock and the countdown to the next game, until Resume.
struct Pause {};
struct Resume {};

/// The host is back after it stopped without a Pause, as in a crash. Nobody saw the time run, so
/// the move clock waits for a move or for Start, and the countdown to the next game begins again.
struct Reopen {};

/// Applies a timeout (a pass or a random move, as the rules have it), or starts the next game, if
/// the deadline from `pending` has passed. Before that deadline it has no effect on the game.
struct Tick {};

/// Changes whichever settings are given. A new board starts a new game. So does a new mark or
/// first move, if no person has played yet or `at_once` is set; otherwise they wait for the next.
/// Another opponent's game goes on, unless it is over and was played on another board.
struct Configure {
  std::optional<Opponent> opponent{};
  std::optional<Level> level{};
  std::optional<Rules> board{};
  std::optional<MarkChoice> mark{};
  std::optional<FirstMove> first{};
  std::optional<MoveClock> clock{};
  std::optional<NextGame> next{};
  bool at_once = false;
};

/// Online: resigns the game that `turn_id` belongs to, even if the opponent has moved since.
struct Resign {
  TurnId turn_id;
};

/// Online: asks for another game after the end. It begins when both players have asked.
struct Rematch {
  TurnId turn_id;
};

/// A person has been shown a hint or the outcomes, so this game meets no challenge.
struct NoteHelp {};

/// Locks the match for a small child, with a new game against Playmate, or unlocks it.
struct LittleOnes {
  bool on;
};

/// As ClearScores, but Undo does not bring them back: the device goes to another child.
struct ForgetScores {};

}  // namespace command

using Command =
    std::variant<command::Play, command::Undo, command::NewGame, command::ClearScores,
                 command::Start, command::Pause, command::Resume, command::Tick, command::Configure,
                 command::Resign, command::Rematch, command::ResetScore, command::Reopen,
                 command::NoteHelp, command::LittleOnes, command::ForgetScores>;

template <class... Kinds>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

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
  /// The game begins only with Start.
  AwaitsStart,
  /// In Ultimate: see MoveError.
  WrongBoard,
  ClosedBoard,
};

Match new_match(const Settings& settings, Rules board, Random random, Instant now);

/// A match against the computer that starts from `position`, with the person to move.
Match practice_match(const Position& position, Random random, Instant now);

/// The match after `command`, with a higher revision; or why nothing changed.
Result<Match, Refusal> step(Match match, Actor actor, const Command& command, Instant now);

/// Whether `command` is of a kind that `actor` may send in this match at all.
bool may_send(const Match& match, Actor actor, const Command& command);

/// Whether the move clock is on but not yet started, on a person's turn or before the toss. Start
/// is accepted only then.
bool clock_is_waiting(const Match& match);

}  // namespace ttt
