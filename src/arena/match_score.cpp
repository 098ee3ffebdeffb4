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
  const double variance = (wins + draws / 4.0) / games() - mean * mean;
  const double margin = 1.959964 * std::sqrt(std::max(variance, 0.0) / games());
  // The variance knows nothing of a result that has not occurred yet. The Clopper-Pearson bound
  // says how likely such a result can be and still go unseen in 2.5% of such matches.
  const double unseen = 1 - std::pow(0.025, 1.0 / games());
  return {elo_of(mean), elo_of(mean - std::max(margin, mean * unseen)),
          elo_of(mean + std::max(margin, (1 - mean) * unseen))};
}

}  // namespace ttt
