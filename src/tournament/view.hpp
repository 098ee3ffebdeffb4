#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "tournament/step.hpp"

namespace ttt {

/// What a player is doing or, if they are not playing, why not.
enum class PlayerStatus : std::uint8_t {
  /// The teacher has not started yet.
  Ready,
  Playing,
  /// All the others are in games.
  WaitingForAnybody,
  /// The only free player is their last opponent.
  WaitingForAnother,
  /// Nobody else is playing or free.
  Alone,
  Away,
  Resting,
  Removed,
  /// No more games begin.
  Finished,
};

struct Standing {
  PlayerNumber number{};
  Character character{};
  /// From 1. Equal points share a place.
  int place = 0;
  int points = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  PlayerStatus status{};

  friend bool operator==(const Standing&, const Standing&) = default;
};

struct GameInPlay {
  RoomId room;
  std::array<PlayerNumber, 2> players{};

  friend bool operator==(const GameInPlay&, const GameInPlay&) = default;
};

/// All there is to show of a tournament to one visitor. A pupil's is small and seldom changes, so
/// that a result does not send the standings to the whole class.
struct TournamentView {
  TournamentOptions options;
  TournamentPhase phase{};
  /// While it is under way.
  std::optional<Instant> phase_ends;
  bool is_door_open = false;
  int player_count = 0;
  bool is_teacher = false;
  std::optional<TournamentRefusal> join_refusal;
  std::optional<Standing> own{};
  /// The best first. For the teacher, and for every player at the end.
  std::vector<Standing> standings{};
  /// For the teacher.
  std::vector<Standing> removed{};
  /// All of them for the teacher, and a player's own.
  std::vector<GameInPlay> games{};

  friend bool operator==(const TournamentView&, const TournamentView&) = default;
};

/// The id of a game's room, or nothing if the room is not known to exist yet.
using RoomFinder = std::function<std::optional<RoomId>(GameNumber)>;

TournamentView view(const Tournament& tournament, const SeatKey& key, const RoomFinder& room_of);

}  // namespace ttt
