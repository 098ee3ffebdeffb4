#pragma once

// What hints, outcomes and reviews need to know of one game, beyond what its GameEngine says. Each
// game has one file in `games/`.

#include <memory>
#include <optional>
#include <vector>

#include "coach/hint.hpp"
#include "engine/game_engine.hpp"

namespace ttt::coach {

/// What a position shows without a search, for the side to move.
struct FirstLook {
  /// Its move is meaningful only where the value is proved, or the move is forced.
  Solution solution;
  /// The side to move can win with this move.
  bool can_win = false;
  /// It cannot, and every move but this one lets the opponent win at once.
  std::optional<Cell> block;
};

/// Positions are of this coach's game and, unless a method says otherwise, unfinished.
class GameCoach {
 public:
  GameCoach() = default;
  GameCoach(const GameCoach&) = delete;
  GameCoach& operator=(const GameCoach&) = delete;
  virtual ~GameCoach() = default;

  /// Every legal move, with the value that is known without a budget, or Unknown.
  virtual MoveValues obvious_values(const Position& position) = 0;

  /// One for each unfinished position of `game`, which may be finished.
  virtual std::vector<FirstLook> first_looks(const Position& game);

  /// Whether `attacker`, to move or not, can force a win with at most `marks` more moves of its
  /// own. Nothing if the budget runs out. `position` may be finished.
  virtual std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                          Budget& budget) = 0;

  /// A number of marks within which `winner` is proved to win, where that is known long before
  /// `wins_within` could find the least.
  virtual std::optional<int> marks_enough(const Position& /*position*/, Mark /*winner*/,
                                          Budget& /*budget*/) {
    return std::nullopt;
  }

  /// The legal cells. Of equally good moves, the coach recommends the one that comes first.
  virtual std::vector<Cell> most_instructive_first(const Position& position) = 0;

  /// A move that is the hint whatever the position's value.
  virtual std::optional<Cell> urgent_move(const Position& /*position*/) { return std::nullopt; }

  /// The most instructive move that is known to keep the draw, as `proved` does.
  virtual Cell best_draw(const Position& position, Cell proved, Budget& budget);

  /// What to say and draw for `cell`, which keeps the position's `value`.
  virtual Hint hint_at(const Position& position, Cell cell, Value value) = 0;
};

/// The coach for `position` and for the positions before it. The standard game's uses Roboto's
/// solver.
std::unique_ptr<GameCoach> coach_for(const Position& position, Roboto& roboto);

/// Like `hint_from` in hint.hpp, for any game.
Hint hint_from(const Position& position, Solution solution, GameCoach& coach, Budget& budget);

}  // namespace ttt::coach
