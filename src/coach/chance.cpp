#include "coach/chance.hpp"

#include <algorithm>

namespace ttt::coach {
namespace {

/// How the engine's scores turn out in its games against itself. `./run bench chances` checks it.
struct WinModel {
  /// The score at which half of the games are won. It is higher where many games are drawn.
  int even_score;
  /// How many points of score multiply the odds of a win by e.
  int score_per_logit;
};

WinModel win_model(Rules rules) {
  if (!rules.is_standard()) return {0, search::score_per_logit * 4 / 5};
  return rules.shape().cell_count() > 11 * 11 ? WinModel{0, 290} : WinModel{280, 80};
}

double win_probability(search::Score score, WinModel model) {
  const double logit =
      std::clamp(static_cast<double>(score - model.even_score) / model.score_per_logit, -8., 8.);
  // The exponential as a power, which gives the same digits on every platform.
  double odds = 1 + logit / 4096;
  for (int squarings = 0; squarings < 12; ++squarings) odds *= odds;
  return odds / (1 + odds);
}

}  // namespace

Chance Chance::of(search::Score score, Rules rules) {
  const WinModel model = win_model(rules);
  const double percent = 50 * (1 + win_probability(score, model) - win_probability(-score, model));
  return {10 * std::clamp(static_cast<int>(percent * 2 + 1) / 2, 1, 99)};
}

}  // namespace ttt::coach
