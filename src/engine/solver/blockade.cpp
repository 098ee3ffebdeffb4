#include "engine/solver/blockade.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/solver/pairing.hpp"

namespace ttt::solver {
namespace {

/// A line's potential is this, halved for each gap.
constexpr int whole_line = 1 << Shape::max_line_length;

using Weights = std::array<std::int16_t, 64>;

int heaviest(Bits cells, const Weights& weights) {
  int best = lowest(cells);
  for (const int cell : Each(without_lowest(cells))) {
    if (weights[cell] > weights[best]) best = cell;
  }
  return best;
}

/// Copies the lines that miss all of `cells` to `out`, which may be where they are now.
std::span<Bits> keep_clear_of(Bits cells, std::span<const Bits> lines, Bits* out) {
  std::size_t size = 0;
  for (const Bits line : lines) {
    out[size] = line;
    size += (line & cells) == 0 ? 1 : 0;
  }
  return {out, size};
}

/// The gaps of a line that the maker fills at once, or of two that fork; else none.
Bits quick_win(std::span<const Bits> lines, Bits empty) {
  Bits seen = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Bits gaps = lines[index] & empty;
    if (without_lowest(without_lowest(gaps)) != 0) continue;
    if (without_lowest(gaps) == 0) return gaps;
    if ((gaps & seen) != 0) {
      for (const Bits line : lines.first(index)) {
        const Bits others = line & empty;
        if (count(others) == 2 && count(others & gaps) == 1) return gaps | others;
      }
    }
    seen |= gaps;
  }
  return 0;
}

}  // namespace

/// What one pass over the lines tells.
struct Blockade::Survey {
  Bits marks = 0;
  /// Only those on some line.
  Bits empty = 0;
  int potential = 0;
  Weights weights;
  /// For each cell, the empty cells that lie on all of its lines, itself included.
  std::array<Bits, 64> companions;

  void take(Lines lines, Bits all_empty) {
    Bits cells = 0;
    potential = 0;
    weights.fill(0);
    companions.fill(all_empty);
    for (const Bits line : lines) {
      const int weight = whole_line >> count(line & all_empty);
      cells |= line;
      potential += weight;
      for (const int cell : Each(line & all_empty)) {
        weights[cell] = static_cast<std::int16_t>(weights[cell] + weight);
        companions[cell] &= line;
      }
    }
    marks = cells & ~all_empty;
    empty = cells & all_empty;
  }

  Bits dominators(int cell) const { return companions[cell] & ~bit(cell); }

  /// Separate pairs of cells that lie on just the same lines.
  Bits twins() const {
    Bits twins = 0;
    for (const int cell : Each(empty)) {
      for (const int twin : Each(dominators(cell))) {
        const Bits pair = bit(cell) | bit(twin);
        if (weights[twin] == weights[cell] && (pair & twins) == 0) twins |= pair;
      }
    }
    return twins;
  }
};

void Blockade::reset(std::vector<Symmetry> symmetries) {
  table_.clear();
  symmetries_ = std::move(symmetries);
}

Blockade::Outcome Blockade::solve(std::span<const Bits> lines, Bits empty, bool maker_moves,
                                  Allowance allowance) {
  // Each of the breaker's moves, 32 at most, adds one list.
  stack_.resize(std::max(stack_.size(), lines.size() * 34));
  std::ranges::copy(lines, stack_.begin());
  const Lines own(stack_.data(), lines.size());
  return maker_moves ? maker_turn(own, empty, allowance) : breaker_turn(own, empty, allowance);
}

Blockade::Outcome Blockade::maker_turn(Lines lines, Bits empty, Allowance allowance) {
  if (const Bits zone = quick_win(lines, empty); zone != 0) return {Verdict::Falls, zone};
  if (!allowance.spend()) return {};

  // Pairing twins costs the breaker nothing, so their lines leave the game.
  Survey survey;
  Bits paired = 0;
  for (;;) {
    survey.take(lines, empty);
    const Bits twins = survey.twins();
    if (twins == 0) break;
    paired |= twins;
    lines = keep_clear_of(twins, lines, lines.data());
  }

  Outcome outcome = judge(lines, survey, allowance);
  if (outcome.verdict == Verdict::Holds) outcome.zone |= paired;
  return outcome;
}

Blockade::Outcome Blockade::judge(Lines lines, const Survey& survey, Allowance allowance) {
  if (lines.empty()) return {Verdict::Holds};
  const std::array key{survey.marks, survey.empty};
  if (const Proof* proof = table_.find(key)) return {proof->verdict, proof->zone};
  // A pairing is the dearer test, but it leaves the smaller zone.
  if (const auto paired = find_pairing(lines, survey.empty)) return {Verdict::Holds, *paired};
  // Erdős and Selfridge: a breaker who takes the heaviest cell keeps the potential from growing.
  if (survey.potential < whole_line / 2) return {Verdict::Holds, survey.empty};
  if (allowance.is_spent()) return {};

  const std::uint64_t start = allowance.nodes();
  const Outcome outcome = try_maker_moves(lines, survey, allowance);
  if (outcome.verdict != Verdict::Unknown) {
    table_.store(key, {outcome.zone, outcome.verdict}, allowance.nodes() - start);
  }
  return outcome;
}

Blockade::Outcome Blockade::try_maker_moves(Lines lines, const Survey& survey,
                                            Allowance allowance) {
  Bits dominated = 0;
  for (const int cell : Each(survey.empty)) {
    if (survey.dominators(cell) != 0) dominated |= bit(cell);
  }
  // A four whose block lies on no line without it gains the maker a mark for nothing.
  for (const Bits line : lines) {
    const Bits gaps = line & survey.empty;
    if ((gaps & dominated) == 0 || count(gaps) != 2) continue;
    const Bits four = survey.dominators(lowest(gaps & dominated));
    Outcome outcome = breaker_turn(lines, survey.empty & ~four, allowance);
    outcome.zone |= gaps;
    return outcome;
  }

  const Bits symmetries = symmetries_of(survey.marks, survey.empty);
  Bits untried = survey.empty;
  Bits zone = 0;
  while ((untried & ~dominated) != 0) {
    const int move = heaviest(untried & ~dominated, survey.weights);
    const Outcome reply = breaker_turn(lines, survey.empty & ~bit(move), allowance);
    if (reply.verdict != Verdict::Holds) return {reply.verdict, reply.zone | bit(move)};
    untried &= reply.zone;
    zone |= reply.zone;
    for (const int symmetry : Each(symmetries)) {
      untried &= image(reply.zone, symmetry);
      zone |= image(reply.zone, symmetry);
    }
  }
  // What is left fails because a better cell does, which holds only while that cell is empty.
  for (const int cell : Each(untried)) {
    if ((survey.dominators(cell) & zone) == 0) zone |= bit(lowest(survey.dominators(cell)));
  }
  return {Verdict::Holds, zone};
}

Blockade::Outcome Blockade::breaker_turn(Lines lines, Bits empty, Allowance allowance) {
  if (lines.empty()) return {Verdict::Holds};
  // Nearly flat: a block that closes many lines leads to a pairing sooner than an urgent one.
  constexpr std::array<std::int16_t, Shape::max_line_length + 1> worth{0, 10, 10, 7, 6, 5, 4};
  Weights weights{};
  Bits untried = 0;
  for (const Bits line : lines) {
    const std::int16_t weight = worth[count(line & empty)];
    untried |= line & empty;
    for (const int cell : Each(line & empty)) {
      weights[cell] = static_cast<std::int16_t>(weights[cell] + weight);
    }
  }
  Bits zone = quick_win(lines, empty);
  if (zone != 0) untried = zone;

  // One of the first few blocks often holds with no search, so each gets a glance beforehand.
  Bits unseen = without_lowest(untried) == 0 ? 0 : untried;
  for (int glances = 8; untried != 0; --glances) {
    const bool is_glance = glances > 0 && (unseen & untried) != 0;
    const int move = heaviest(is_glance ? unseen & untried : untried, weights);
    unseen &= ~bit(move);
    const Lines rest = keep_clear_of(bit(move), lines, lines.data() + lines.size());
    const Outcome reply =
        maker_turn(rest, empty & ~bit(move), is_glance ? allowance.at_most(1) : allowance);
    if (reply.verdict == Verdict::Holds) return {Verdict::Holds, reply.zone | bit(move), move};
    if (reply.verdict == Verdict::Falls) {
      untried &= reply.zone;
      zone |= reply.zone;
    } else if (allowance.is_spent()) {
      return {};
    }
  }
  return {Verdict::Falls, zone};
}

Bits Blockade::symmetries_of(Bits marks, Bits empty) const {
  Bits found = 0;
  for (int symmetry = 0; symmetry < std::ssize(symmetries_); ++symmetry) {
    if (image(marks, symmetry) == marks && image(empty, symmetry) == empty) found |= bit(symmetry);
  }
  return found;
}

Bits Blockade::image(Bits cells, int symmetry) const {
  Bits image = 0;
  for (const int cell : Each(cells)) image |= bit(symmetries_[symmetry][cell]);
  return image;
}

}  // namespace ttt::solver
