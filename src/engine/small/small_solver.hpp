#pragma once

// The exact solver for Reverse and Vanishing. Vanishing's positions repeat, so it does not search a
// tree: it lists every state that can follow, and works backwards from the ends. What that never
// decides is a draw. It runs when asked, and remembers its results.

#include <cstdint>
#include <vector>

#include "engine/small/small_game.hpp"

namespace ttt::small {

/// The result of perfect play, in which the winner hurries and the loser delays.
struct ExactValue {
  Value value = Value::Unknown;
  /// How many more moves the game lasts. Zero for a draw.
  std::uint8_t plies = 0;

  /// Greater is better.
  int rank() const {
    if (value == Value::Draw) return 0;
    return (value == Value::Win ? 1 : -1) * (256 - plies);
  }
};

struct ExactMove {
  Cell cell;
  /// For the side that makes the move, which is counted.
  ExactValue exact;
};

class SmallSolver {
 public:
  explicit SmallSolver(Variant variant) : game_(small_game(variant)), table_(game_.state_count) {}

  /// Every legal move of an unfinished position of this game, in reading order.
  std::vector<ExactMove> solve_moves(const Position& position);

  /// How many states it has solved so far.
  std::uint64_t state_count() const { return solved_; }

 private:
  void solve_from(State root);
  /// The unfinished states that can follow `root` and are not yet known, each entered as a draw.
  std::vector<State> enter_new_states(State root);
  ExactValue value_of_move(State state, int cell) const;
  ExactValue value_of_best_move(State state) const;

  const SmallGame& game_;
  std::vector<ExactValue> table_;
  std::uint64_t solved_ = 0;
  int longest_plies_ = 0;
};

}  // namespace ttt::small
