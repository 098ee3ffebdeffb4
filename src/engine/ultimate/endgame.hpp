#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/budget.hpp"
#include "engine/solver/solver.hpp"
#include "engine/ultimate/search.hpp"

namespace ttt::ultimate {

/// The exact solver: alpha-beta to the end of the game, over loss, draw and win. The evaluation and
/// the playing search only order its moves. What it proves stays in its table, so a call that ran
/// out of budget can be repeated to get further.
class EndgameSolver {
 public:
  EndgameSolver(Evaluator& evaluator, const Search& search, std::size_t memory_bytes);

  /// The value of `move` for the side that makes it, or Unknown.
  Value value_of(const State& state, Move move, Budget& budget);

  /// Whether `move` is worth at least `goal`. It means nothing once the budget is spent.
  bool reaches(const State& state, Move move, Value goal, Budget& budget);

 private:
  /// Proved bounds on a position's value, under its whole 64-bit key.
  struct Entry {
    std::uint64_t key = 0;
    Value at_least = Value::Loss;
    Value at_most = Value::Win;
    /// The logarithm of the nodes that the proof took.
    std::uint8_t effort = 0;
  };

  bool can_reach(const State& state, Value goal, Budget& budget);
  bool some_move_reaches(const State& state, Value goal, Budget& budget);
  Entry& entry_for(std::uint64_t key);

  Evaluator& evaluator_;
  const Search& search_;
  std::vector<Entry> entries_;
};

}  // namespace ttt::ultimate
