#pragma once

// The Maker-Breaker game on up to 64 cells: the maker wins by filling a line, and the breaker's own
// rows count for nothing. It is far smaller than the real game, and a breaker who holds here holds
// there too.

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
    /// The winner would still win if the loser had every empty cell outside this zone.
    Bits zone = 0;
    /// Where a breaker who is to move holds; `no_cell` if any move will do.
    int move = no_cell;
  };

  explicit MakerBreaker(std::size_t memory_bytes) : table_(2, memory_bytes) {}

  /// Forgets what is known. Between two calls, all questions must be about one set of lines.
  void reset(std::vector<Symmetry> symmetries);

  /// `lines` are those without a breaker's mark, each with the maker's marks and at least one gap.
  Outcome solve(std::span<const Bits> lines, Bits empty, bool maker_moves, NodeSlice slice);

 private:
  using Lines = std::span<Bits>;
  struct LineStats;
  struct Proof {
    Bits zone = 0;
    Verdict verdict = Verdict::Unknown;
  };

  /// Takes out what cannot matter, then judges the rest.
  Outcome maker_turn(Lines lines, Bits empty, NodeSlice slice);
  /// By memory, pairing or potential if it can, else by search.
  Outcome solve_reduced(Lines lines, const LineStats& stats, NodeSlice slice);
  Outcome try_maker_moves(Lines lines, const LineStats& stats, NodeSlice slice);
  Outcome breaker_turn(Lines lines, Bits empty, NodeSlice slice);

  /// A bit for each symmetry that leaves the position as it is.
  Bits symmetries_of(Bits marks, Bits empty) const;
  Bits image(Bits cells, int symmetry) const;

  ProofTable<Proof> table_;
  std::vector<Symmetry> symmetries_;
  /// The lines of each position on the search's path, one list after another.
  std::vector<Bits> stack_;
};

}  // namespace ttt::solver
