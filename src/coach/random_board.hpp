#pragma once

// Generates the random boards that puzzles and examples are picked from.

#include <optional>

#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// The lessons' larger boards: 6x6/4, 7x7/5 and 9x9/5.
Shape six_by_six();
Shape seven_by_seven();
Shape nine_by_nine();

/// A builder that places marks at random, ignoring whose turn it is.
class RandomBoard {
 public:
  RandomBoard(Shape shape, Random& random) : board_(shape), random_(random) {}

  /// Adds `count` marks on any empty cells, of which there must be enough.
  RandomBoard& add_anywhere(Mark mark, int count);
  /// Adds `count` marks, each next to a mark that is already there.
  RandomBoard& add_adjacent(Mark mark, int count);
  /// Adds up to `count` marks on a random line that has room for a win.
  RandomBoard& add_in_line(Mark mark, int count);
  /// Like `add_in_line`, and puts the other side's mark at one end of that line.
  RandomBoard& add_in_blocked_line(Mark mark, int count);

  int count(Mark mark) const;

  /// A game that reaches these marks with `mover` to move. A side with too few marks passes.
  /// Returns nothing if the game would be over.
  std::optional<Position> position(Mark mover) const;

 private:
  Line random_line();
  void add_within(Line line, Mark mark, int count);

  Board board_;
  Random& random_;
};

}  // namespace ttt::coach
