#pragma once

// The facts that the coach's checker relies on. They come from plain minimax where few cells are
// empty, else from counting wins and forks cell by cell, and only then from a solver of its own.

#include <optional>

#include "coach/naive.hpp"

namespace ttt::checker {

class Oracle {
 public:
  /// How many proofs of the coach's were confirmed, and how many were beyond this oracle.
  struct Tally {
    int confirmed = 0;
    int out_of_reach = 0;
  };

  /// Whether minimax is quick enough here, so that every value and length is known.
  static bool is_exact(const Position& position);

  /// Fails the test if `claimed`, for the side to move, is a proof and is wrong.
  void confirm_value(const Position& position, Value claimed);
  /// The same for the value of playing `move`.
  void confirm_value(const Position& position, Move move, Value claimed);

  /// How many marks the winner needs after `move`, which wins or loses, counting it if it wins.
  /// Where minimax is too slow, that is known only up to two.
  static std::optional<int> marks_after(const Position& position, Move move, Value value);

  Tally tally() const { return tally_; }

 private:
  Value value_of(const Position& position);

  Solver solver_;
  Tally tally_;
};

/// The marks that the side to move needs to win, if that is one or two.
std::optional<int> marks_to_finish(const Position& position);
/// By how many marks a move in a lost position shortens the game. By minimax.
int marks_given_away(const Position& position, Move move);

Position played(Position position, Move move);

}  // namespace ttt::checker
