#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board.hpp"
#include "rules/rules.hpp"

namespace ttt {

/// A cell to mark, or `pass`: a turn lost to the clock, or left out of a position that was set up.
using Move = std::optional<Cell>;
inline constexpr Move pass = std::nullopt;

enum class MoveError : std::uint8_t {
  GameOver,
  OffBoard,
  CellTaken,
  NoPass,
  /// In Ultimate: the last move has sent the mover to another small board.
  WrongBoard,
  /// In Ultimate: the small board is won or full.
  ClosedBoard,
};

struct Ending {
  /// Nothing in a draw.
  std::optional<Mark> winner{};

  friend bool operator==(Ending, Ending) = default;
};

/// A game's rules, its board and the moves that led to it. It alone knows which moves are legal,
/// how the game ends, and how to take a move back.
class Position {
 public:
  Position() : Position(Rules()) {}
  explicit Position(Rules rules, Mark first = Mark::X)
      : board_(rules.shape()), rules_(rules), first_(first) {}

  Rules rules() const { return rules_; }
  const Board& board() const { return board_; }
  Shape shape() const { return board_.shape(); }
  Mark first() const { return first_; }
  const std::vector<Move>& moves() const { return moves_; }
  // #region turn
  Mark to_move() const {
    const bool is_even = moves_.size() % 2 == 0;
    return is_even ? first_ : other(first_);
  }
  // #endregion

  /// The same game before its first move.
  Position start() const { return Position(rules_, first_); }

  /// The cell marked most recently. Passes are skipped.
  std::optional<Cell> last_cell() const;
  /// The mover's mark that its next move takes off the board.
  std::optional<Cell> cell_to_vanish() const { return cell_to_vanish(to_move()); }
  /// The same for either side.
  std::optional<Cell> cell_to_vanish(Mark mark) const;

  std::optional<Mark> winner() const { return ending_ ? ending_->winner : std::nullopt; }
  /// Every row that the winner's last move completed.
  std::vector<Line> winning_lines() const;
  /// Every row that the loser's last move completed, where that is how the game is lost.
  std::vector<Line> losing_lines() const;

  /// No move is legal any more.
  bool is_finished() const { return ending_.has_value(); }
  /// Finished, or drawn early: nobody can make a row on a board above 3x3, or Vanishing has reached
  /// its limit of moves. A match stops there. More moves are legal, since other programs play on.
  bool is_over() const;

  /// Why `move` cannot be played, or nothing if it can.
  std::optional<MoveError> check(Move move) const;
  /// In reading order.
  std::vector<Cell> legal_cells() const;

  /// `move` must be legal: see `check`.
  void play(Move move);
  /// Takes back the last move. At least one must have been played.
  void undo();

  friend bool operator==(const Position&, const Position&) = default;

 private:
  Board board_;
  Rules rules_;
  Mark first_;
  std::vector<Move> moves_;
  std::optional<Ending> ending_;
};

}  // namespace ttt
