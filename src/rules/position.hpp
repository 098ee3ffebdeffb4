#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board.hpp"

namespace ttt {

/// A cell to mark, or `pass`: a turn lost to the clock.
using Move = std::optional<Cell>;
inline constexpr Move pass = std::nullopt;

enum class MoveError : std::uint8_t { GameOver, OffBoard, CellTaken };

/// A board and the moves that led to it.
class Position {
 public:
  Position() : Position(Shape::classic()) {}
  explicit Position(Shape shape, Mark first = Mark::X) : board_(shape), first_(first) {}

  const Board& board() const { return board_; }
  Shape shape() const { return board_.shape(); }
  Mark first() const { return first_; }
  const std::vector<Move>& moves() const { return moves_; }
  Mark to_move() const { return moves_.size() % 2 == 0 ? first_ : other(first_); }

  /// The cell marked most recently. Passes are skipped.
  std::optional<Cell> last_cell() const;

  std::optional<Mark> winner() const { return winner_; }
  /// Every row that the winning move completed. Empty if nobody has won.
  std::vector<Line> winning_lines() const;
  /// Somebody has a full line, or no cell is empty.
  bool is_finished() const { return winner_ || board_.is_full(); }

  /// Why `move` cannot be played, or nothing if it can.
  std::optional<MoveError> check(Move move) const;
  /// `move` must be legal: see `check`.
  void play(Move move);
  /// Takes back the last move. At least one must have been played.
  void undo();

  friend bool operator==(const Position&, const Position&) = default;

 private:
  Board board_;
  Mark first_;
  std::vector<Move> moves_;
  std::optional<Mark> winner_;
};

}  // namespace ttt
