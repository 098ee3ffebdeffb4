#pragma once

// A room is an online match and the people in its seats. Like a match it is plain data, and all of
// it is stored, so any node can continue it after a crash.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "match/step.hpp"
#include "room/ids.hpp"

namespace ttt {

enum class Character : std::uint8_t {
  Unicorn,
  Teddy,
  Dragon,
  Cat,
  Dog,
  Fox,
  Panda,
  Frog,
  Lion,
  Penguin,
};

enum class Reaction : std::uint8_t { Hello, Clap, Laugh, Wow, Think, Heart };

/// How a command was answered, so that it gets the same answer if it comes again.
struct Receipt {
  std::string command_id;
  std::optional<Refusal> refusal;
};

struct Player {
  SeatKey key;
  Character character;
  /// The latest `kept_receipts`, oldest first.
  std::vector<Receipt> receipts{};
  /// The nodes that hold a socket of this player's, or did when they crashed.
  std::vector<NodeId> nodes{};
  /// Their client sends Seen. Any other is taken to see all that happens while it is connected.
  bool confirms = false;
  /// The latest turn that the game waited for them to see (attendance.hpp).
  std::optional<TurnId> seen_turn{};
  /// How often their time has run out since they last moved, up to `missed_turns_to_lose`.
  int missed_turns = 0;
};

/// Once both have moved, a player who is away loses on missing this many turns in a row.
inline constexpr int missed_turns_to_lose = 2;

/// Which players are in the room now. Only the server knows, so it passes this in.
struct Presence {
  bool host = false;
  bool guest = false;

  bool has(Seat seat) const { return seat == Seat::One ? host : guest; }
};

/// Another room that the player in `seat` has made, for the opponent to follow them to.
struct NextRoom {
  Seat seat;
  RoomId id;

  friend bool operator==(const NextRoom&, const NextRoom&) = default;
};

/// Why a tournament's game ended with no result.
enum class CallOff : std::uint8_t {
  /// A player had not seen it by `begin_by`.
  NoShow,
  /// The tournament has ended, or has removed one of the players.
  Stopped,
};

/// What makes a room a tournament's game. tournament_game.hpp has its rules.
struct TournamentTerms {
  /// By seat: the 7 of "Fox 7".
  std::array<PlayerNumber, 2> numbers{};
  Instant begin_by;
  std::optional<CallOff> called_off{};
};

struct Reacted {
  Seat seat;
  Reaction reaction;

  friend bool operator==(Reacted, Reacted) = default;
};

/// Something that visitors are told once: an event of the match, or a reaction.
using News = std::variant<Event, Reacted>;

inline constexpr std::size_t kept_receipts = 8;
inline constexpr std::size_t kept_news = 6;

struct Room {
  Match match;
  Player host;
  std::optional<Player> guest{};
  /// The latest `kept_news`, oldest first, so that other nodes can announce them too.
  std::vector<News> news{};
  /// The number of news items ever added, including those no longer kept.
  std::int64_t news_count = 0;
  /// The clock was started, and goes on by itself once the player to move is there.
  bool is_clock_held = false;
  /// The game's resignation was made by the room, for a player who stayed away.
  bool was_forfeited = false;
  /// Stands until its player plays on here.
  std::optional<NextRoom> next_room{};
  std::optional<TournamentTerms> tournament{};

  bool is_called_off() const { return tournament && tournament->called_off; }
  /// Both seats are taken, and the game has not ended.
  bool is_in_play() const { return guest && !match.game().is_over() && !is_called_off(); }
  Variant variant() const { return match.game().position.rules().variant(); }
  std::optional<Seat> seat_of(const SeatKey& key) const;
  /// Null while the seat is free.
  const Player* player(Seat seat) const;
  Player* player(Seat seat);
};

namespace command {

/// Takes the free seat; or, from a player, changes their character.
struct Join {
  Character character;
};

struct React {
  Reaction reaction;
};

/// The player is looking at the board in this turn.
struct Seen {
  TurnId turn_id;
};

/// Offers the opponent another room.
struct Invite {
  RoomId room;
};

}  // namespace command

/// A command with the id that its sender gave it.
struct RoomCommand {
  std::string id;
  std::variant<Command, command::Join, command::React, command::Seen, command::Invite> command;
};

struct CommandResult {
  std::optional<Refusal> refusal;
  /// The room must be stored before the answer is given. A player's refusal is stored too.
  bool has_changed;
};

/// The host plays X and opens the first game.
Room new_room(Player host, Rules board, MoveClock clock, Instant now);

/// Applies a command from the holder of `key`. If its id has a receipt, it gets the same result
/// again and changes nothing.
CommandResult apply_command(Room& room, const SeatKey& key, const RoomCommand& request,
                            Instant now);

/// Applies all that happens without a command: holds or releases the clock as players go and come
/// and, if the time is up, passes the turn, stops the clock or ends the game. Call it after every
/// command, change of presence and deadline. Returns whether the room has changed.
bool advance(Room& room, Presence presence, Instant now);

/// When `advance` will next have something to do, if nobody comes, goes or sends a command.
std::optional<Instant> deadline(const Room& room, Instant now);

}  // namespace ttt
