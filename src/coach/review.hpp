#pragma once

// Game review: the value before and after each move, the mistakes, and the move where the game
// turned.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "coach/hint.hpp"

namespace ttt::coach {

/// A review's cost grows faster than the game, so hosts refuse a longer one. Only a game of passes
/// can be this long: the largest board is full after 800 moves with a pass before each mark.
inline constexpr std::size_t max_reviewed_moves = 1000;

struct ReviewedMove {
  Move move;
  Mark mark = Mark::X;
  /// The value before and after the move, both for the side that made it.
  Value before = Value::Unknown;
  Value after = Value::Unknown;
  /// The move that should have been played. Set only for a mistake.
  std::optional<Hint> better{};

  /// Whether the verdict on this move rests on the engine's estimate instead of a proof.
  bool is_estimate() const { return before == Value::Unknown || after == Value::Unknown; }
};

struct Review {
  std::vector<ReviewedMove> moves;
  /// The first move that changed the proved value; failing that, the first estimated mistake.
  std::optional<std::size_t> turned;

  /// Whether any verdict is an estimate, so that a game with no mistakes found is not proved clean.
  bool is_estimate() const { return std::ranges::any_of(moves, &ReviewedMove::is_estimate); }
};

/// Judges every move of a game, finished or not, passes too. The budget is for the whole game.
Review review(const Position& game, Roboto& roboto, Budget& budget);

/// The index of the move that "Try again" replaces while the first `shown` moves are on the board:
/// `player`'s move that comes next, or else their latest one, or else their first. Without `player`
/// it is the last move shown, or the game's first. There is none if `player` never moved.
std::optional<std::size_t> move_to_retry(const Review& review, std::size_t shown,
                                         std::optional<Mark> player);

}  // namespace ttt::coach
