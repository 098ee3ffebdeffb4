#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/game_coach.hpp"

namespace ttt::coach {

/// How a move with a proved value plays out, and how long that takes. Both are found step by step.
class ProvedLine {
 public:
  /// `value` is that of playing `cell` in `position`.
  ProvedLine(const Position& position, Cell cell, Value value);

  /// Finds a number of marks within which the winner wins, and then tries to prove a lower one.
  void count(GameCoach& coach, Budget& budget);
  /// Plays on with moves that keep the value. The winner hurries and the loser delays, as far as
  /// that is known.
  void play_out(GameEngine& engine, GameCoach& coach, Budget& budget);

  /// Whether another call could still add something, at a cost that is worth it.
  bool needs_count() const;
  bool needs_play_out() const;

  /// The move, and what has been played out after it.
  const std::vector<Cell>& moves() const { return moves_; }
  /// The winner is proved to need no more marks than this. For a win it counts the move itself.
  std::optional<int> marks() const;
  /// It is also proved to need no fewer, and a line that is played to its end takes that many.
  bool is_shortest() const { return is_counted() && (!marks_played_ || marks_played_ == marks()); }

 private:
  bool is_counted() const { return enough_ == least_; }
  std::optional<Cell> next_move(const Position& position, GameEngine& engine, GameCoach& coach,
                                Budget& budget) const;

  /// After the move.
  Position next_;
  Value value_;
  std::vector<Cell> moves_;

  /// Bounds on the winner's marks from `next_` on.
  int least_ = 0;
  std::optional<int> enough_;
  bool is_played_out_ = false;
  /// The winner's marks in `moves_`, once they reach the end.
  std::optional<int> marks_played_;
  std::uint64_t count_nodes_ = 0;
  std::uint64_t play_out_nodes_ = 0;
};

}  // namespace ttt::coach
