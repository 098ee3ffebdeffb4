#include "engine/solver/draw_prover.hpp"

#include <vector>

namespace ttt::solver {
namespace {

constexpr int max_region_cells = 64;

bool fits_one_word(const LineBoard& board) {
  return board.shape().cell_count() <= max_region_cells;
}

struct Region {
  std::vector<const CellSet*> lines;
  CellSet gaps;
};

/// Removes one connected component from `lines`: the last line, and all that are linked to it
/// through shared gaps. Stops early once the region is too large.
Region take_region(std::vector<const CellSet*>& lines, const CellSet& empty) {
  Region region{{}, *lines.back() & empty};
  const auto join = [&](const CellSet* line) {
    if (!(*line & region.gaps).any()) return false;
    region.lines.push_back(line);
    region.gaps |= *line & empty;
    return true;
  };
  for (bool grew = true; grew && region.gaps.size() <= max_region_cells;) {
    std::vector<const CellSet*> apart;
    for (const CellSet* line : lines) {
      if (!join(line)) apart.push_back(line);
    }
    grew = apart.size() < lines.size();
    lines.swap(apart);
  }
  return region;
}

}  // namespace

DrawProver::DrawProver(const LineBoard& board, std::size_t memory_bytes)
    : maker_breaker_(memory_bytes) {
  if (fits_one_word(board)) maker_breaker_.reset(board.symmetries());
}

Defence DrawProver::prove(const LineBoard& board, Mark attacker, Mark to_move, NodeSlice slice) {
  if (!fits_one_word(board)) return prove_regions(board, attacker, to_move, slice);
  std::vector<Bits> lines;
  for (const CellSet* line : board.open_lines(attacker)) lines.push_back(line->first_word());
  const auto outcome =
      maker_breaker_.solve(lines, board.empty().first_word(), attacker == to_move, slice);
  return {outcome.verdict, outcome.move};
}

// The defender always answers in the region where the attacker has just played. So it must hold
// every region with the attacker moving first. If the defender is to move, it may move first in
// one.
Defence DrawProver::prove_regions(const LineBoard& board, Mark attacker, Mark to_move,
                                  NodeSlice slice) {
  Defence whole{Verdict::BreakerWins};
  bool has_move = to_move != attacker;
  for (auto lines = board.open_lines(attacker); !lines.empty();) {
    const Region region = take_region(lines, board.empty());
    if (region.gaps.size() > max_region_cells) return {Verdict::MakerWins};
    const bool is_last = lines.empty();
    Defence part{Verdict::MakerWins};
    if (!has_move || !is_last) part = prove_region(region.lines, region.gaps, true, slice);
    if (part.verdict == Verdict::MakerWins && has_move) {
      whole = part = prove_region(region.lines, region.gaps, false, slice);
      has_move = false;
    }
    if (part.verdict != Verdict::BreakerWins) return part;
  }
  return whole;
}

Defence DrawProver::prove_region(Lines lines, const CellSet& cells, bool attacker_moves,
                                 NodeSlice slice) {
  std::vector<int> numbered;
  std::vector<Bits> gaps(lines.size());
  Bits empty = 0;
  for (const int cell : cells) {
    const Bits number = bit(static_cast<int>(numbered.size()));
    numbered.push_back(cell);
    empty |= number;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      if (lines[line]->contains(cell)) gaps[line] |= number;
    }
  }
  maker_breaker_.reset({});
  const auto outcome = maker_breaker_.solve(gaps, empty, attacker_moves, slice);
  return {outcome.verdict, outcome.move == no_cell ? no_cell : numbered[outcome.move]};
}

}  // namespace ttt::solver
