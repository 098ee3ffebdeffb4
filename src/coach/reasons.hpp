#pragma once

// Explains moves by static features of the board: wins, blocks, threats and forks. Nothing here
// searches.

#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace ttt::coach {

/// A line to highlight, and the side that has filled it or could.
struct Row {
  Mark mark;
  Line line;

  friend constexpr bool operator==(const Row&, const Row&) = default;
};

/// In the standard game, a move's reason is the first of these that is true of it.
enum class Reason : std::uint8_t {
  Win,        ///< Finishes a line.
  Block,      ///< Takes a cell where the opponent would finish one.
  Fork,       ///< Leaves two or more cells to finish on.
  ForcedWin,  ///< Is proved to win.
  BlockFork,  ///< Takes a cell where the opponent would fork.
  Threat,     ///< Leaves one cell to finish on.
  Good,
  // Reverse.
  AvoidRow,  ///< Keeps out of the mover's own rows of two.
  Squeeze,   ///< Leaves the opponent only cells that finish its own row.
  // Vanishing.
  BlockerVanishes,  ///< Makes a row of two whose gap holds the opponent's oldest mark.
  RowVanishes,      ///< Leaves open a row of two that holds the opponent's oldest mark.
  // Ultimate.
  TakeBoard,  ///< Wins a small board.
  SaveBoard,  ///< Takes a cell where the opponent would win one.
  SafeSend,   ///< Lets the opponent win no small board at once, as another move would.
};

/// Such as "win" or "forced-win".
std::string_view to_string(Reason reason);

struct Explanation {
  Reason reason = Reason::Good;
  /// The rows that show the reason; none for Good.
  std::vector<Row> rows;
};

/// Why the side to move would play the empty `cell`, in the standard game.
Explanation explain(const Position& position, Cell cell, bool is_proved_win);

/// The empty cells, the most instructive first: ordered by Reason, then by how full the open lines
/// through them are, then by distance from the centre.
std::vector<Cell> most_instructive_first(const Position& position);

/// The empty cells where `mark` would finish a line.
std::vector<Cell> finishing_cells(const Board& board, Mark mark);
/// The empty cells where `mark` would make a threat: a new cell on which it could finish a line.
std::vector<Cell> threatening_cells(const Board& board, Mark mark);
/// The empty cells where `mark` would make two or more threats at once.
std::vector<Cell> forking_cells(const Board& board, Mark mark);

/// The rows that `mark` would finish with one more move.
std::vector<Row> threats_of(const Board& board, Mark mark);
/// The two rows through `cell`, in different directions, that `mark` is nearest to filling.
std::vector<Row> rows_started(const Board& board, Cell cell, Mark mark);
/// The rows that decided the game, if any did.
std::vector<Row> finished_rows(const Position& position);

/// `position` with one more move, which must be legal.
Position after(Position position, Move move);

}  // namespace ttt::coach
