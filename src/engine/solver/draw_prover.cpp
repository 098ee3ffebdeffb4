#include "engine/solver/draw_prover.hpp"

#include <vector>

namespace ttt::solver {
namespace {

constexpr int most_cells = 64;

bool fits_one_word(const Field& field) { return field.shape().cell_count() <= most_cells; }

struct Region {
  std::vector<const CellSet*> lines;
  CellSet gaps;
};

/// Takes out of `lines` the last one and all that are joined to it by gaps. It stops early once
/// the region is too large.
Region take_region(std::vector<const CellSet*>& lines, const CellSet& empty) {
  Region region{{}, *lines.back() & empty};
  const auto join = [&](const CellSet* line) {
    if (!(*line & region.gaps).any()) return false;
    region.lines.push_back(line);
    region.gaps |= *line & empty;
    return true;
  };
  for (bool grew = true; grew && region.gaps.size() <= most_cells;) {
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

DrawProver::DrawProver(const Field& field, std::size_t memory_bytes) : blockade_(memory_bytes) {
  if (fits_one_word(field)) blockade_.reset(field.symmetries());
}

Defence DrawProver::prove(const Field& field, Mark attacker, Mark to_move, Allowance allowance) {
  if (!fits_one_word(field)) return prove_regions(field, attacker, to_move, allowance);
  std::vector<Bits> lines;
  for (const CellSet* line : field.open_lines(attacker)) lines.push_back(line->first_word());
  const auto outcome =
      blockade_.solve(lines, field.empty().first_word(), attacker == to_move, allowance);
  return {outcome.verdict, outcome.move};
}

// The defender answers in the region where the attacker has just played, so every region must hold
// with the attacker moving first, but for one where a defender who is to move starts.
Defence DrawProver::prove_regions(const Field& field, Mark attacker, Mark to_move,
                                  Allowance allowance) {
  Defence whole{Verdict::Holds};
  bool has_move = to_move != attacker;
  for (auto lines = field.open_lines(attacker); !lines.empty();) {
    const Region region = take_region(lines, field.empty());
    if (region.gaps.size() > most_cells) return {Verdict::Falls};
    const bool is_last = lines.empty();
    Defence part{Verdict::Falls};
    if (!has_move || !is_last) part = prove_region(region.lines, region.gaps, true, allowance);
    if (part.verdict == Verdict::Falls && has_move) {
      whole = part = prove_region(region.lines, region.gaps, false, allowance);
      has_move = false;
    }
    if (part.verdict != Verdict::Holds) return part;
  }
  return whole;
}

Defence DrawProver::prove_region(Lines lines, const CellSet& cells, bool attacker_moves,
                                 Allowance allowance) {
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
  blockade_.reset({});
  const auto outcome = blockade_.solve(gaps, empty, attacker_moves, allowance);
  return {outcome.verdict, outcome.move == no_cell ? no_cell : numbered[outcome.move]};
}

}  // namespace ttt::solver
