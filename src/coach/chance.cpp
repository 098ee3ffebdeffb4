#include "coach/chance.hpp"

#include <algorithm>

namespace ttt::coach {
namespace {

/// How many points of score multiply the odds by e, in games of the engine against itself.
/// `./run bench chances` checks it. A board with less room ends in more draws.
int score_per_real_logit(Rules rules) {
  if (!rules.is_standard()) return search::score_per_logit;
  return rules.shape().cell_count() > 11 * 11 ? 200 : 400;
}

}  // namespace

Chance Chance::of(search::Score score, Rules rules) {
  // The exponential as a power, which gives the same digits on every platform.
  const double logit =
      std::clamp(static_cast<double>(score) / score_per_real_logit(rules), -8., 8.);
  double odds = 1 + logit / 4096;
  for (int squarings = 0; squarings < 12; ++squarings) odds *= odds;
  return {10 * std::clamp(static_cast<int>(100 * odds / (1 + odds) * 2 + 1) / 2, 1, 99)};
}

}  // namespace ttt::coach
