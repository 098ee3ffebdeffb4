#include "coach/estimate.hpp"

namespace ttt::coach {

Guess guess_of(search::Score score) {
  // Odds of e to 1, or about three games in four.
  if (score >= search::score_per_logit) return Guess::Good;
  return score <= -search::score_per_logit ? Guess::Bad : Guess::Even;
}

search::Choice engine_estimate(const Position& position, Roboto& roboto, Budget& budget,
                               int plies) {
  // A fixed seed, so that asking twice does not give two different hints.
  Random random(0);
  return roboto.engine().choose(position, {.max_plies = plies}, random, budget);
}

int percent_for_proofs(Shape shape) { return shape.cell_count() <= 49 ? 80 : 35; }

}  // namespace ttt::coach
