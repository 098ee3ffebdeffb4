#pragma once

// The solver proves who wins, but not how soon. A race asks whether a side can force a win with so
// many more marks, and asking for one, two, three... gives the length of the fastest win.

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/solver/line_board.hpp"
#include "engine/solver/proof_table.hpp"
#include "rules/position.hpp"

namespace ttt::coach {

/// For one board. It remembers its answers, so keep it while asking about one position.
class MateSearch {
 public:
  explicit MateSearch(Shape shape);

  /// Whether `attacker`, to move or not, can force a win with at most `marks` more of its own. The
  /// answer is proved; there is none if the budget runs out. `position` may be finished.
  std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                  Budget& budget);

  /// The fewest threats in a row, up to `max_threats`, with which the side to move reaches a fork,
  /// the fork included, and without ever having to block. Nobody may be one move from a line.
  std::optional<int> threats_to_win(const Position& position, int max_threats);

 private:
  /// What is known of the runner's fastest win, with the runner to move.
  struct Bounds {
    std::uint8_t too_few = 0;
    std::uint8_t enough = UINT8_MAX;
    std::int16_t move = solver::no_cell;
  };

  /// The first move of a win. Once the budget is spent, finding none means nothing.
  std::optional<int> find_win(int marks, Budget& budget);
  std::optional<int> search_moves(int marks, Budget& budget);
  /// Whether the runner wins whatever the other side, which is to move, does.
  bool wins_against_all(int marks, Budget& budget);
  bool wins_against(int defence, int marks, Budget& budget);
  bool forks_by_threats(Mark mark, int threats);

  solver::CellSet gaps_within(Mark mark, int marks) const;
  std::vector<int> ordered_moves(const solver::CellSet& cells) const;

  solver::LineBoard board_;
  solver::ProofTable<Bounds> table_;
  Mark attacker_ = Mark::X;
};

}  // namespace ttt::coach
