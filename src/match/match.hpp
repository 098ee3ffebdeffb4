#pragma once

// A match is plain data. `step` (step.hpp) applies a command to it, `view` (view.hpp) says what to
// show, and `pending` (pending.hpp) says what the host must wait for. A room also starts and stops
// its clock.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/settings.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/time.hpp"

namespace ttt {

/// Seat one is the device's owner or a room's host; seat two is whoever plays against them.
enum class Seat : std::uint8_t { One, Two };

inline constexpr std::array both_seats{Seat::One, Seat::Two};

constexpr Seat other(Seat seat) { return seat == Seat::One ? Seat::Two : Seat::One; }

/// Who sends a command or looks at a view.
enum class Actor : std::uint8_t {
  /// Whoever holds the device. They play every seat that the computer does not.
  Local,
  Computer,
  /// Online: seat one, seat two, and everybody else.
  Host,
  Guest,
  Watcher,
};

/// Counts changes of position. A move carries the id of the turn that it was chosen in, so a stale
/// move can be refused.
enum class TurnId : std::int64_t {};

struct Score {
  std::array<int, 2> wins{};
  int draws = 0;
  /// Seat one's consecutive wins at this level. A negative number counts consecutive losses.
  int streak = 0;
  /// Consecutive draws against the computer in the classic game.
  int classic_draws = 0;

  int wins_of(Seat seat) const { return wins[static_cast<int>(seat)]; }

  friend bool operator==(const Score&, const Score&) = default;
};

struct Game {
  Position position;
  Seat starter = Seat::One;
  /// The starter was chosen by a coin toss.
  bool was_tossed = false;
  /// The computer has made a move at a level below Master, so this game is not shown as unbeatable.
  bool was_eased = false;
  /// Online: who gave up, and who asks for another game.
  std::optional<Seat> resigned{};
  std::optional<Seat> wants_rematch{};
  /// Start has yet to deal the marks and toss the coin. Until then nobody is to move, and the
  /// starter and any random marks are placeholders.
  bool awaits_start = false;
  /// The index of the latest move that was played at random because time ran out.
  std::optional<std::int64_t> random_move{};
  /// The weakest level at which the computer has moved in this game.
  std::optional<Level> weakest{};
  /// A person has had a hint, seen the outcomes or taken a move back.
  bool was_helped = false;

  Seat seat_to_move() const;
  Mark mark_of(Seat seat) const;
  std::optional<Seat> winner() const;
  /// Won, given up or drawn, early too.
  bool is_over() const;
  /// Whether the move that lies `ago` moves back, 1 for the last, was a turn lost to the clock.
  bool was_timeout(int ago = 1) const;
  /// Whether a person has moved or timed out in this game against `opponent`.
  bool person_has_played(Opponent opponent) const;

  friend bool operator==(const Game&, const Game&) = default;
};

/// What a score is kept for. Two people have no level.
struct ScoreKey {
  Rules board;
  std::optional<Level> level;

  friend bool operator==(const ScoreKey&, const ScoreKey&) = default;
};

/// A score that is not shown, since another board or level is in play. See scores.hpp.
struct FiledScore {
  ScoreKey key;
  Score score;
  Score score_before;

  friend bool operator==(const FiledScore&, const FiledScore&) = default;
};

/// The game and the scores against one kind of opponent.
struct Table {
  Game game;
  /// For this game's board and, against the computer, the level that is set.
  Score score;
  /// The score without this game's result, for an undo after the end.
  Score score_before;
  /// The scores for the other boards and levels, the one last shown at the end.
  std::vector<FiledScore> filed{};

  friend bool operator==(const Table&, const Table&) = default;
};

/// A table as it was before a command threw its game or its score away. See discard.hpp.
struct Discarded {
  Table table;
  Settings settings;
  /// The match's revision then. Two tables that went together come back together.
  std::int64_t revision = 0;

  friend bool operator==(const Discarded&, const Discarded&) = default;
};

/// Measures how long the current turn has lasted or, once the game is over, the time since it
/// ended.
struct TurnTimer {
  /// When the turn began, plus any time spent paused.
  Instant began;
  std::optional<Instant> paused_at;
  /// A person has moved or tapped Start, so the move clock counts down.
  bool is_started = false;
  /// How often time has run out since a person last moved, counted up to two.
  int timeouts = 0;

  /// Never negative, even if the host's clock has stepped back.
  Millis elapsed(Instant now) const;

  friend bool operator==(const TurnTimer&, const TurnTimer&) = default;
};

/// Something that happened in a step, for the host to announce or play a sound for, once.
struct Event {
  enum class Kind : std::uint8_t {
    Began,
    Tossed,
    Moved,
    TimedOut,
    Stalled,
    Undone,
    Won,
    Drawn,
    Joined,
    Resigned,
    AskedForRematch,
    /// Undo has given back a turn that was lost to the clock.
    TurnGivenBack,
    /// An earlier game is on the board again: one that was discarded, or the other opponent's.
    BroughtBack,
    ScoreReset,
  };

  Kind kind;
  /// The seat concerned: the starter, the mover or the winner. After an undo, the seat to move.
  Seat seat;
  /// The cell that was marked. A timeout has one if a random move was played, and Moved follows it.
  std::optional<Cell> cell{};
  /// The mark that the move took off the board.
  std::optional<Cell> vanished{};

  friend bool operator==(const Event&, const Event&) = default;
};

struct Match {
  Settings settings;
  Table table;
  /// The inactive table: the two-player one while playing the computer, and the other way round. It
  /// is absent until the opponent is first changed.
  std::optional<Table> set_aside;
  TurnTimer timer;
  /// Counts every change. Like `turn_id`, it never goes back, not even on undo or a new game.
  std::int64_t revision = 0;
  TurnId turn_id{};

  /// The events of the latest step. Not saved.
  std::vector<Event> events;
  /// For coins, random marks and random moves. Not saved: the host gives a fresh seed.
  Random random{0};

  /// What Undo can bring back to `table`, and to `set_aside`, until a person moves there.
  std::optional<Discarded> discarded{};
  std::optional<Discarded> discarded_aside{};
  /// The match is locked for a small child: see little_ones.hpp.
  bool is_for_little_ones = false;

  const Game& game() const { return table.game; }
  /// Null if the match has never had that opponent.
  const Table* table_against(Opponent opponent) const;
  Table* table_against(Opponent opponent);
  bool is_online() const { return settings.opponent == Opponent::Online; }
  /// Who makes the moves of `seat`.
  Actor player_of(Seat seat) const;
  /// Whether the game is under way and `actor` is to move.
  bool awaits(Actor actor) const;
  bool awaits_person() const;
  /// Whether a person has moved or timed out in this game. If so, there is something to undo, and a
  /// new game would discard their play.
  bool person_has_played() const;
};

}  // namespace ttt
