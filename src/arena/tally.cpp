#include "arena/tally.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ttt {
namespace {

double elo_of(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -infinity;
  if (score >= 1) return infinity;
  return 400 * std::log10(score / (1 - score));
}

}  // namespace

EloEstimate Tally::elo() const {
  const double mean = score();
  if (std::max({wins, draws, losses}) == games()) {
    // Identical results have no variance, yet prove no certainty. This is the largest share of
    // other results that would go unseen in one such match out of forty.
    const double unseen = 1 - std::pow(0.025, 1.0 / games());
    return {elo_of(mean), elo_of(mean - mean * unseen), elo_of(mean + (1 - mean) * unseen)};
  }
  const double variance = (wins + draws / 4.0) / games() - mean * mean;
  const double margin = 1.959964 * std::sqrt(variance / games());
  return {elo_of(mean), elo_of(mean - margin), elo_of(mean + margin)};
}

}  // namespace ttt
