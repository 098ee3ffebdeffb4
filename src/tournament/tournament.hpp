#pragma once

// A class tournament is plain data, and all of it is stored, so any node can continue it after a
// crash. step.hpp changes it, view.hpp says what to show, and pending.hpp says what the host must
// wait for and which rooms it must run.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "room/room.hpp"

namespace ttt {

inline constexpr int min_tournament_minutes = 5;
inline constexpr int max_tournament_minutes = 40;

inline constexpr int max_tournament_players = 100;
/// Removed players keep their numbers, so there is a limit with them too.
inline constexpr int max_tournament_entrants = 2 * max_tournament_players;

/// The games that are under way at the end get this long to finish.
inline constexpr Millis time_to_finish = std::chrono::minutes(3);

/// What the teacher chooses.
struct TournamentOptions {
  Rules board{};
  /// Never off.
  MoveClock clock = MoveClock::Thirty;
  int minutes = 15;

  friend bool operator==(const TournamentOptions&, const TournamentOptions&) = default;
};

enum class TournamentPhase : std::uint8_t {
  Lobby,
  Running,
  /// The time is up, and the last games are being finished.
  Finishing,
  Ended,
};

/// Somebody who has joined.
struct Entrant {
  SeatKey key;
  Character character{};
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// How many of those games they opened.
  int first_moves = 0;
  std::optional<PlayerNumber> last_opponent{};
  /// Set while they could be paired.
  std::optional<Instant> waiting_since{};
  bool is_present = false;
  /// They missed a game, and are not paired until they say that they are back.
  bool is_resting = false;
  bool is_removed = false;
  /// As Player::nodes. The host keeps it, and works out from it who is present.
  std::vector<NodeId> nodes{};

  int points() const { return 2 * wins + draws; }
  /// The games that they opened, minus the others.
  int first_move_balance() const { return 2 * first_moves - (wins + draws + losses); }

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

/// Counts a tournament's games, from 1. The host derives each room's id from it.
enum class GameNumber : std::int64_t {};

/// A game whose outcome is not in yet.
struct Pairing {
  GameNumber game{};
  /// By seat. The first moves first.
  std::array<PlayerNumber, 2> players{};

  friend bool operator==(const Pairing&, const Pairing&) = default;
};

struct Tournament {
  SeatKey teacher;
  TournamentOptions options;
  TournamentPhase phase = TournamentPhase::Lobby;
  /// When Running or Finishing ends.
  Instant phase_ends{};
  bool is_door_open = true;
  /// In order of their numbers.
  std::vector<Entrant> entrants{};
  std::vector<Pairing> pairings{};
  /// The number of the latest game.
  GameNumber last_game{};
  /// The time to finish is up, so the games that are left are being called off.
  bool is_stopping = false;

  const Entrant& entrant(PlayerNumber number) const { return entrants[index_of(number)]; }
  Entrant& entrant(PlayerNumber number) { return entrants[index_of(number)]; }
  bool has_entrant(PlayerNumber number) const { return index_of(number) < entrants.size(); }
  PlayerNumber number_of(const Entrant& entrant) const {
    return PlayerNumber{&entrant - entrants.data() + 1};
  }

  /// Null if `key` has not joined.
  const Entrant* find_entrant(const SeatKey& key) const {
    const auto found = std::ranges::find(entrants, key, &Entrant::key);
    return found == entrants.end() ? nullptr : &*found;
  }

  /// Null unless the player is in a game.
  const Pairing* pairing_of(PlayerNumber number) const {
    const auto found = std::ranges::find_if(pairings, [&](const Pairing& pairing) {
      return std::ranges::count(pairing.players, number) > 0;
    });
    return found == pairings.end() ? nullptr : &*found;
  }

  /// Without those who were removed.
  int player_count() const {
    return static_cast<int>(std::ranges::count(entrants, false, &Entrant::is_removed));
  }

  bool is_member(const SeatKey& key) const {
    return key == teacher || find_entrant(key) != nullptr;
  }
  bool is_under_way() const {
    return phase == TournamentPhase::Running || phase == TournamentPhase::Finishing;
  }

  friend bool operator==(const Tournament&, const Tournament&) = default;

 private:
  static std::size_t index_of(PlayerNumber number) { return static_cast<std::size_t>(number) - 1; }
};

}  // namespace ttt
