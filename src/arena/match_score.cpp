#include "arena/match_score.hpp"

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

EloEstimate MatchScore::elo() const {
  const double mean = score();
  if (std::max({wins, draws, losses}) == games()) {
    // If every game had the same result, the variance is zero and would give an empty interval.
    // Use the Clopper-Pearson bound: how likely another result can be and still go unseen in 2.5%
    // of such matches.
    const double unseen = 1 - std::pow(0.025, 1.0 / games());
    return {elo_of(mean), elo_of(mean - mean * unseen), elo_of(mean + (1 - mean) * unseen)};
  }
  const double variance = (wins + draws / 4.0) / games() - mean * mean;
  const double margin = 1.959964 * std::sqrt(variance / games());
  return {elo_of(mean), elo_of(mean - margin), elo_of(mean + margin)};
}

}  // namespace ttt
