#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/search/eval_tables.hpp"
#include "engine/search/score.hpp"
#include "rules/position.hpp"

namespace ttt::search {

/// The search's board, with incremental evaluation. For each empty square it keeps the patterns
/// that either side would make there. A move updates only the squares on its own four lines, and
/// with them the threat counts and the hash key.
class PatternBoard {
 public:
  /// `tables` is for the position's shape, and must outlive the board.
  PatternBoard(const EvalTables& tables, const Position& position);

  /// Marks an empty square for the side to move.
  void play(Square square);
  void pass();
  /// Takes back the last `play` or `pass`.
  void undo();

  /// The side to move, and the other one.
  Mark mover() const { return mover_; }
  Mark opponent() const { return other(mover_); }
  /// The move made `plies_ago`, where 1 is the last. `no_square` for a pass, or before the first
  /// move.
  Square played(int plies_ago) const {
    return plies_ago <= ply_ ? frames_[ply_ + 1 - plies_ago].move : no_square;
  }
  /// The Zobrist hash of the marks and the side to move.
  std::uint64_t key() const { return now().key; }
  std::uint64_t key_after(Square square) const {
    return key() ^ tables_.zobrist_key(square, mover_) ^ turn_key;
  }

  Shape shape() const { return tables_.shape(); }
  bool is_empty() const { return empty_count_ == shape().cell_count(); }
  bool is_full() const { return empty_count_ == 0; }
  const SquareSet& empty_squares() const { return empty_; }
  /// The empty squares near a mark. There are some unless the board is empty or full.
  SquareSet nearby_squares() const { return now().neighbourhood & empty_; }

  /// What `mark` would make on an empty square.
  PatternCode pattern_code(Square square, Mark mark) const {
    return square_evals_[square][index(mark)].code();
  }
  Threat threat(Square square, Mark mark) const {
    return square_evals_[square][index(mark)].threat();
  }
  /// The threat if the other side first marked the empty square that is `steps` along `direction`.
  Threat threat_if_blocked(Square square, Mark mark, int direction, int steps) const;

  /// The number of squares where `mark` could make exactly `threat`, which must not be None.
  int count(Mark mark, Threat threat) const { return side(mark).counts[static_cast<int>(threat)]; }
  /// The most urgent threat that `mark` could make.
  Threat best_threat(Mark mark) const {
    return static_cast<Threat>(std::bit_width(side(mark).possible_threats | 1U) - 1);
  }
  /// Where `mark` could make a four or better.
  const SquareSet& fours(Mark mark) const { return side(mark).fours; }
  /// The first square where `mark` could make `threat`, which is a four or better; or `no_square`.
  Square find(Mark mark, Threat threat) const {
    return fours(mark).find([&](Square square) { return this->threat(square, mark) == threat; });
  }

  /// The ids of `mark`'s and the other side's patterns on an empty square.
  PatternIds pattern_ids(Square square, Mark mark) const {
    return {square_evals_[square][index(mark)].id(), square_evals_[square][1 - index(mark)].id()};
  }
  /// The networks' context: see weights.hpp.
  int context() const { return context_of(best_threat(mover()), best_threat(opponent())); }

  /// The static evaluation, for the side to move. It first adds up the moves that have been played
  /// since it was last asked for, because many nodes never need it.
  Score evaluate();

  /// Puts a move for each of `squares`, which are empty, into `room`, and returns them. A move's
  /// policy score says how likely it is to be the best.
  std::span<PolicyMove> policy_moves(const SquareSet& squares, std::span<PolicyMove> room) const;
  /// The policy score that the mover's own patterns would get with no opponent near.
  int attack_policy(Square square) const;

  /// Calls `visit(Square, steps)` for each empty square along `direction` that is close enough to
  /// share a winning row with `square`.
  template <class Visit>
  void for_each_neighbour(Square square, int direction, Visit visit) const {
    const std::uint64_t empties = empty_neighbours(slot_of(square, direction));
    for (std::uint64_t bits = empties; bits != 0; bits &= bits - 1) {
      const int steps = std::countr_zero(bits) / 2 - reach_;
      visit(advance(square, direction, steps), steps);
    }
  }

 private:
  static constexpr std::uint64_t turn_key = 0x9e37'79b9'7f4a'7c15;

  /// One side's threats, counted over the empty squares.
  struct SideTotals {
    /// A bit for each threat whose count is not zero.
    unsigned possible_threats = 0;
    std::array<std::int16_t, threat_count> counts{};
    SquareSet fours;

    void update(Square square, SquareEval before, SquareEval after);
    void update_threat(Square square, Threat before, Threat after);
  };

  /// The state that is copied at each move (copy-make), because that is cheaper than undoing it.
  struct Frame {
    std::array<SideTotals, 2> sides;
    SquareSet neighbourhood;
    std::uint64_t key = 0;
    int change_count = 0;
    Square move = no_square;
  };

  using SquareEvals = std::array<SquareEval, 2>;
  /// An entry in the undo log: a square's evaluations before a move changed them.
  struct Change {
    SquareEvals before;
    Square square = no_square;
  };

  /// Where a square is in `lines_`: the index of its line, and the shift that `window_at` applies.
  struct LineSlot {
    std::uint8_t line;
    std::uint8_t shift;
  };

  static PatternIds ids_of(SquareEvals evals) { return {evals[0].id(), evals[1].id()}; }
  static int index(Mark mark) { return static_cast<int>(mark); }
  const Frame& now() const { return frames_[ply_]; }
  const SideTotals& side(Mark mark) const { return now().sides[index(mark)]; }

  LineSlot slot_of(Square square, int direction) const { return slots_[square][direction]; }
  /// The square's line, shifted so that the cell `reach_` steps before the square is at bit 0.
  std::uint64_t window_at(LineSlot slot) const { return lines_[slot.line] >> slot.shift; }
  /// The low bit of each empty neighbour in that window.
  std::uint64_t empty_neighbours(LineSlot slot) const {
    const std::uint64_t window = window_at(slot);
    return ~(window | (window >> 1)) & neighbour_bits_;
  }
  /// XORs a two-bit code into the square's place on each of its four lines.
  void toggle(Square square, unsigned cell_code);

  void init_lines(Shape shape);
  void evaluate_empty_board();
  Frame& push_frame(Square move);
  void update_neighbours(Frame& frame, Square square);

  const EvalTables& tables_;
  /// How many cells to each side can share a winning row with a cell.
  int reach_;
  /// The low bit of each neighbour's code in a window.
  std::uint64_t neighbour_bits_ = 0;

  /// One word for each row, column and diagonal, with two bits a cell as in Neighbours. Walls pad
  /// both ends, so that a window needs no bounds check:
  ///
  ///     bit  63                                               0
  ///          [ walls ][ last cell ] ... [ first cell ][ `reach_` walls ]
  std::array<std::uint64_t, std::size_t{8} * Shape::max_side> lines_{};
  std::array<std::array<LineSlot, 4>, square_count> slots_{};
  std::array<SquareEvals, square_count> square_evals_{};
  SquareSet empty_;
  int empty_count_ = 0;
  Mark mover_ = Mark::X;

  std::vector<Frame> frames_;
  int ply_ = 0;
  std::vector<Change> changes_;
  /// The same changes, as the network needs them.
  std::vector<PatternChange> pattern_changes_;
  /// For each ply up to `summed_ply_`.
  std::vector<ChannelSums> sums_;
  int summed_ply_ = 0;
};

}  // namespace ttt::search
