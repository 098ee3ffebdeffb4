#pragma once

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
  /// Both for whoever made the move.
  Value before = Value::Unknown;
  Value after = Value::Unknown;
  /// Only where the move was a mistake.
  std::optional<Hint> better{};

  /// Whether calling the move a mistake, or not, rests on the engine's opinion.
  bool is_estimate() const { return before == Value::Unknown || after == Value::Unknown; }
};

struct Review {
  std::vector<ReviewedMove> moves;
  /// The first move that changed the proved value; failing that, the first estimated mistake.
  std::optional<std::size_t> turned;
};

/// Judges every move of a game, finished or not, passes too. The budget is for the whole game.
Review review(const Position& game, Roboto& roboto, Budget& budget);

}  // namespace ttt::coach
