#pragma once

// An exact depth-limited search, like "mate in n" in chess. The solver proves who wins but not how
// soon. This search decides whether a side can force a win with at most n more marks, so trying n =
// 1, 2, 3... gives the length of the fastest win.

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/solver/line_board.hpp"
#include "engine/solver/proof_table.hpp"
#include "rules/position.hpp"

namespace ttt::coach {

/// For one shape of board. It caches results, so reuse it for all calls about one position.
class MateSearch {
 public:
  explicit MateSearch(Shape shape);

  /// Whether `attacker`, to move or not, can force a win with at most `marks` more of its own
  /// marks. The answer is proved. Returns nothing if the budget runs out. `position` may be
  /// finished.
  std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                  Budget& budget);

  /// The length of the shortest series of threats that ends in a fork, for the side to move, if it
  /// is at most `max_threats`. The fork counts as one, and no forced reply may make a
  /// counter-threat. Neither side may have an immediate win in `position`.
  std::optional<int> threats_to_win(const Position& position, int max_threats);

 private:
  /// Bounds on the number of marks that the attacker, to move, needs to win.
  struct Bounds {
    std::uint8_t too_few = 0;
    std::uint8_t enough = UINT8_MAX;
    std::int16_t move = solver::no_cell;
  };

  /// The first move of a win within `marks`. Once the budget is spent, an empty result proves
  /// nothing.
  std::optional<int> find_win(int marks, Budget& budget);
  std::optional<int> search_moves(int marks, Budget& budget);
  /// Whether the attacker wins against every move of the defender, who is to move.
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
