#include "engine/solver/maker_breaker.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/solver/pairing.hpp"

namespace ttt::solver {
namespace {

/// Potentials are in fixed point: a line with n gaps has this value divided by 2^n.
constexpr int full_line_potential = 1 << Shape::max_line_length;

using Weights = std::array<std::int16_t, 64>;

int heaviest(Bits cells, const Weights& weights) {
  int best = lowest(cells);
  for (const int cell : EachBit(without_lowest(cells))) {
    if (weights[cell] > weights[best]) best = cell;
  }
  return best;
}

/// Copies the lines that contain none of `cells` to `out`, which may alias `lines`.
std::span<Bits> copy_lines_avoiding(Bits cells, std::span<const Bits> lines, Bits* out) {
  std::size_t size = 0;
  for (const Bits line : lines) {
    out[size] = line;
    size += (line & cells) == 0 ? 1 : 0;
  }
  return {out, size};
}

/// The zone of a maker's win in one or two moves: the last gap of a line, or the gaps of two lines
/// that make a fork. Zero if there is neither.
Bits quick_win_zone(std::span<const Bits> lines, Bits empty) {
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

/// Statistics that one pass over the lines collects.
struct MakerBreaker::LineStats {
  Bits marks = 0;
  /// The empty cells that lie on some line.
  Bits empty = 0;
  int potential = 0;
  Weights weights;
  /// For each cell, the empty cells that lie on all of its lines, itself included.
  std::array<Bits, 64> on_all_lines_of;

  void compute(Lines lines, Bits all_empty) {
    Bits cells = 0;
    potential = 0;
    weights.fill(0);
    on_all_lines_of.fill(all_empty);
    for (const Bits line : lines) {
      const int weight = full_line_potential >> count(line & all_empty);
      cells |= line;
      potential += weight;
      for (const int cell : EachBit(line & all_empty)) {
        weights[cell] = static_cast<std::int16_t>(weights[cell] + weight);
        on_all_lines_of[cell] &= line;
      }
    }
    marks = cells & ~all_empty;
    empty = cells & all_empty;
  }

  /// A cell dominates another if it lies on all of the other's lines, so it is at least as good a
  /// move.
  Bits dominators(int cell) const { return on_all_lines_of[cell] & ~bit(cell); }

  /// The union of disjoint pairs of twins: two cells that lie on exactly the same lines.
  Bits twins() const {
    Bits twins = 0;
    for (const int cell : EachBit(empty)) {
      for (const int twin : EachBit(dominators(cell))) {
        const Bits pair = bit(cell) | bit(twin);
        if (weights[twin] == weights[cell] && (pair & twins) == 0) twins |= pair;
      }
    }
    return twins;
  }
};

void MakerBreaker::reset(std::vector<Symmetry> symmetries) {
  table_.clear();
  symmetries_ = std::move(symmetries);
}

MakerBreaker::Outcome MakerBreaker::solve(std::span<const Bits> lines, Bits empty, bool maker_moves,
                                          NodeSlice slice) {
  // Each of the breaker's moves, 32 at most, adds one list.
  stack_.resize(std::max(stack_.size(), lines.size() * 34));
  std::ranges::copy(lines, stack_.begin());
  const Lines own(stack_.data(), lines.size());
  return maker_moves ? maker_turn(own, empty, slice) : breaker_turn(own, empty, slice);
}

MakerBreaker::Outcome MakerBreaker::maker_turn(Lines lines, Bits empty, NodeSlice slice) {
  if (const Bits zone = quick_win_zone(lines, empty); zone != 0) return {Verdict::MakerWins, zone};
  if (!slice.spend()) return {};

  // The breaker answers a twin with its partner at no cost, so the twins' lines can be removed.
  LineStats stats;
  Bits paired = 0;
  for (;;) {
    stats.compute(lines, empty);
    const Bits twins = stats.twins();
    if (twins == 0) break;
    paired |= twins;
    lines = copy_lines_avoiding(twins, lines, lines.data());
  }

  Outcome outcome = solve_reduced(lines, stats, slice);
  if (outcome.verdict == Verdict::BreakerWins) outcome.zone |= paired;
  return outcome;
}

MakerBreaker::Outcome MakerBreaker::solve_reduced(Lines lines, const LineStats& stats,
                                                  NodeSlice slice) {
  if (lines.empty()) return {Verdict::BreakerWins};
  const std::array key{stats.marks, stats.empty};
  if (const Proof* proof = table_.find(key)) return {proof->verdict, proof->zone};
  // A pairing costs more to find than the potential, but is tried first because its zone is
  // smaller.
  if (const auto paired = find_pairing(lines, stats.empty)) return {Verdict::BreakerWins, *paired};
  // The Erdős–Selfridge criterion: with the maker to move, the breaker wins if the potential is
  // below 1/2. It always takes the heaviest cell, so the potential never grows.
  if (stats.potential < full_line_potential / 2) return {Verdict::BreakerWins, stats.empty};
  if (slice.is_spent()) return {};

  const std::uint64_t start = slice.nodes();
  const Outcome outcome = try_maker_moves(lines, stats, slice);
  if (outcome.verdict != Verdict::Unknown) {
    table_.store(key, {outcome.zone, outcome.verdict}, slice.nodes() - start);
  }
  return outcome;
}

MakerBreaker::Outcome MakerBreaker::try_maker_moves(Lines lines, const LineStats& stats,
                                                    NodeSlice slice) {
  Bits dominated = 0;
  for (const int cell : EachBit(stats.empty)) {
    if (stats.dominators(cell) != 0) dominated |= bit(cell);
  }
  // If one gap of a two-gap line dominates the other, the maker plays it at once: the forced block
  // touches no line that the maker's move does not, so no other move need be tried.
  for (const Bits line : lines) {
    const Bits gaps = line & stats.empty;
    if ((gaps & dominated) == 0 || count(gaps) != 2) continue;
    const Bits four = stats.dominators(lowest(gaps & dominated));
    Outcome outcome = breaker_turn(lines, stats.empty & ~four, slice);
    outcome.zone |= gaps;
    return outcome;
  }

  const Bits symmetries = symmetries_of(stats.marks, stats.empty);
  Bits untried = stats.empty;
  Bits zone = 0;
  while ((untried & ~dominated) != 0) {
    const int move = heaviest(untried & ~dominated, stats.weights);
    const Outcome reply = breaker_turn(lines, stats.empty & ~bit(move), slice);
    if (reply.verdict != Verdict::BreakerWins) return {reply.verdict, reply.zone | bit(move)};
    untried &= reply.zone;
    zone |= reply.zone;
    for (const int symmetry : EachBit(symmetries)) {
      untried &= image(reply.zone, symmetry);
      zone |= image(reply.zone, symmetry);
    }
  }
  // The moves still untried were skipped as dominated. That argument needs a dominating cell to be
  // empty, so one of them joins the zone.
  for (const int cell : EachBit(untried)) {
    if ((stats.dominators(cell) & zone) == 0) zone |= bit(lowest(stats.dominators(cell)));
  }
  return {Verdict::BreakerWins, zone};
}

MakerBreaker::Outcome MakerBreaker::breaker_turn(Lines lines, Bits empty, NodeSlice slice) {
  if (lines.empty()) return {Verdict::BreakerWins};
  // The weights are nearly equal on purpose: blocking many lines reaches a pairing sooner than
  // blocking the fullest line does.
  constexpr std::array<std::int16_t, Shape::max_line_length + 1> weight_by_gaps{0, 10, 10, 7,
                                                                                6, 5,  4};
  Weights weights{};
  Bits untried = 0;
  for (const Bits line : lines) {
    const std::int16_t weight = weight_by_gaps[count(line & empty)];
    untried |= line & empty;
    for (const int cell : EachBit(line & empty)) {
      weights[cell] = static_cast<std::int16_t>(weights[cell] + weight);
    }
  }
  Bits zone = quick_win_zone(lines, empty);
  if (zone != 0) untried = zone;

  // One of the best few moves often wins with no search, so up to eight of them get a one-node
  // probe before any gets a full search.
  Bits unprobed = without_lowest(untried) == 0 ? 0 : untried;
  for (int probes = 8; untried != 0; --probes) {
    const bool is_probe = probes > 0 && (unprobed & untried) != 0;
    const int move = heaviest(is_probe ? unprobed & untried : untried, weights);
    unprobed &= ~bit(move);
    const Lines rest = copy_lines_avoiding(bit(move), lines, lines.data() + lines.size());
    const Outcome reply = maker_turn(rest, empty & ~bit(move), is_probe ? slice.at_most(1) : slice);
    if (reply.verdict == Verdict::BreakerWins)
      return {Verdict::BreakerWins, reply.zone | bit(move), move};
    if (reply.verdict == Verdict::MakerWins) {
      untried &= reply.zone;
      zone |= reply.zone;
    } else if (slice.is_spent()) {
      return {};
    }
  }
  return {Verdict::MakerWins, zone};
}

Bits MakerBreaker::symmetries_of(Bits marks, Bits empty) const {
  Bits found = 0;
  for (int symmetry = 0; symmetry < std::ssize(symmetries_); ++symmetry) {
    if (image(marks, symmetry) == marks && image(empty, symmetry) == empty) found |= bit(symmetry);
  }
  return found;
}

Bits MakerBreaker::image(Bits cells, int symmetry) const {
  Bits image = 0;
  for (const int cell : EachBit(cells)) image |= bit(symmetries_[symmetry][cell]);
  return image;
}

}  // namespace ttt::solver
