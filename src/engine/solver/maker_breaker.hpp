#pragma once

// A solver for the Maker-Breaker game on up to 64 cells. The maker wins by filling a line; the
// breaker wins by preventing that, and its own rows do not count. This game is far smaller than the
// real one, and a breaker's win in it proves that the maker cannot win the real game either.
//
// It is a depth-first search with relevancy zones. docs/solver.md lists its cut-offs and why each
// is sound.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/bits.hpp"
#include "engine/solver/line_board.hpp"
#include "engine/solver/node_slice.hpp"
#include "engine/solver/proof_table.hpp"

namespace ttt::solver {

enum class Verdict : std::uint8_t { BreakerWins, MakerWins, Unknown };

class MakerBreaker {
 public:
  struct Outcome {
    Verdict verdict = Verdict::Unknown;
    /// The relevancy zone: the winner would still win if the loser had every empty cell outside it.
    Bits zone = 0;
    /// The breaker's winning move, if it is to move and wins; `no_cell` if any move will do.
    int move = no_cell;
  };

  explicit MakerBreaker(std::size_t memory_bytes) : table_(2, memory_bytes) {}

  /// Clears the table. Its keys do not include the lines, so call this whenever the board changes.
  void reset(std::vector<Symmetry> symmetries);

  /// `lines` are the lines with no breaker's mark. Each is the set of its cells, marked by the
  /// maker or `empty`, and has at least one empty cell. The verdict is Unknown if the slice runs
  /// out.
  Outcome solve(std::span<const Bits> lines, Bits empty, bool maker_moves, NodeSlice slice);

 private:
  using Lines = std::span<Bits>;
  struct LineStats;
  struct Proof {
    Bits zone = 0;
    Verdict verdict = Verdict::Unknown;
  };

  /// Removes the lines that twin cells cover, then calls `solve_reduced`.
  Outcome maker_turn(Lines lines, Bits empty, NodeSlice slice);
  /// With the maker to move: tries the table, a pairing and the potential, and searches if all
  /// fail.
  Outcome solve_reduced(Lines lines, const LineStats& stats, NodeSlice slice);
  Outcome try_maker_moves(Lines lines, const LineStats& stats, NodeSlice slice);
  Outcome breaker_turn(Lines lines, Bits empty, NodeSlice slice);

  /// A bit for each symmetry that leaves the position as it is.
  Bits symmetries_of(Bits marks, Bits empty) const;
  Bits image(Bits cells, int symmetry) const;

  ProofTable<Proof> table_;
  std::vector<Symmetry> symmetries_;
  /// A stack of line lists, one for each position on the current search path.
  std::vector<Bits> stack_;
};

}  // namespace ttt::solver
