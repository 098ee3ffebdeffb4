#pragma once

// What the coach and the hosts ask of the engine of any game. Roboto::engine_for gives the right
// one, and is the only place that chooses by the game.

#include <optional>
#include <utility>
#include <vector>

#include "engine/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/value.hpp"
#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// Every legal cell in reading order, with the value of playing there for the side to move.
using MoveValues = std::vector<std::pair<Cell, Value>>;

/// A move and its score for the side that makes it. Even a winning score is not a proof.
struct Estimate {
  Cell cell;
  search::Score score = 0;
};

/// One iteration of a search for the best move that is not among `skipped`.
struct LineSearch {
  int plies = 1;
  /// At least one legal move must be left.
  std::vector<Cell> skipped{};
  /// What the iteration before found.
  std::optional<Estimate> guess{};
};

/// The play that an engine expects, and its score for the side that starts it.
struct EstimatedLine {
  std::vector<Cell> moves;
  search::Score score = 0;
};

/// Every position must be unfinished and of this engine's game. Every cell given back is legal,
/// however little budget is left. An engine keeps its tables from call to call.
class GameEngine {
 public:
  GameEngine() = default;
  GameEngine(const GameEngine&) = delete;
  GameEngine& operator=(const GameEngine&) = delete;
  virtual ~GameEngine() = default;

  virtual Cell choose(const Position& position, Level level, Random& random, Budget& budget) = 0;

  /// Every value is proved, or else Unknown.
  virtual Solution solve(const Position& position, Budget& budget) = 0;
  virtual MoveValues solve_moves(const Position& position, Budget& budget) = 0;

  /// The move that seems best when looking at most `plies` ahead. Nothing in it is random.
  virtual Estimate estimate(const Position& position, int plies, Budget& budget) = 0;

  /// Nothing if the budget runs out. The same call then goes on from the tables.
  virtual std::optional<EstimatedLine> best_line(const Position& position, const LineSearch& search,
                                                 Budget& budget) = 0;

  /// Whether a proof is worth trying where no search has seen a win or a loss.
  virtual bool may_be_solved(const Position& /*position*/) { return true; }

  /// Frees the tables, which are built again when they are needed.
  virtual void release_memory() = 0;
};

}  // namespace ttt
