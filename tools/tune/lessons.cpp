#include "tune/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/search/tactics.hpp"

namespace ttt::tune {

using namespace search;

namespace {

constexpr int epoch_count = 6;
/// What came later in a game is nearer the truth than a move's own score, but also owes more to
/// luck. So each position learns from all later scores, fading at this rate: Sutton's TD(lambda).
constexpr float hindsight = 0.8F;

float chance_of_winning(Score score) {
  const float logit = static_cast<float>(score) / score_per_logit;
  return (1 + std::tanh(logit / 2)) / 2;
}

/// Fills `tables` in turn from `weights`, which are in logits.
template <class... Tables>
void unpack(const std::vector<float>& weights, float scale, Tables&... tables) {
  auto next = weights.begin();
  const auto rounded = [&] {
    return static_cast<std::int16_t>(std::clamp(std::round(*next++ * scale), -32e3F, 32e3F));
  };
  (std::ranges::generate(tables, rounded), ...);
}

}  // namespace

Features Features::of_table(Regression& regression, int first_weight, int size) {
  Features table;
  for (int i = 0; i < size; ++i)
    table.features_.push_back(regression.add_feature({first_weight + i}));
  return table;
}

Features Features::of_crosses(Regression& regression, int first_weight) {
  // Crosses that differ only in the order of their directions share a feature.
  std::map<std::vector<int>, Regression::Feature> shared;
  Features crosses;
  crosses.features_.resize(cross_count);
  for_each_cross([&](Cross cross) {
    std::vector<int> indices;
    for (const int term : terms_of(cross)) indices.push_back(first_weight + term);
    std::ranges::sort(indices);
    if (!shared.contains(indices)) shared[indices] = regression.add_feature(indices);
    crosses.features_[cross] = shared[indices];
  });
  return crosses;
}

Lessons::Lessons()
    : worth_(2 * term_count + standoff_count),
      mover_(Features::of_crosses(worth_, 0)),
      waiter_(Features::of_crosses(worth_, term_count)),
      standoff_(Features::of_table(worth_, 2 * term_count, standoff_count)),
      appeal_(2 * term_count + 2 * offset_count),
      attack_(Features::of_crosses(appeal_, 0)),
      defence_(Features::of_crosses(appeal_, term_count)),
      reply_(Features::of_table(appeal_, 2 * term_count, offset_count)),
      follow_up_(Features::of_table(appeal_, 2 * term_count + offset_count, offset_count)) {}

void Lessons::learn_from(const GameRecord& game) {
  const Shape shape = game.end.shape();
  if (!knowledge_ || knowledge_->shape() != shape) knowledge_ = std::make_unique<Knowledge>(shape);
  PatternBoard board(*knowledge_, game.end);
  Budget budget = Budget::unlimited();

  float chance = game.end.winner() ? 0 : 0.5F;  // For the side to move.
  for (const Score score : std::vector(game.scores.rbegin(), game.scores.rend())) {
    const Spot chosen = board.played(1);
    board.undo();
    chance = 1 - chance;
    // The weights are never asked about a position that tactics settle.
    if (evident_score(board, 0) || board.best_threat(board.waiter()) == Threat::Five) continue;
    if (win_by_fours(board, 0, budget)) continue;
    chance = std::lerp(chance_of_winning(score), chance, hindsight);
    learn_worth(board, chance);
    if (!is_loss(score)) learn_appeal(board, chosen);
  }
}

void Lessons::learn_worth(const PatternBoard& board, float chance) {
  std::vector<Regression::Feature> features{standoff_[standoff_index(
      board.best_threat(board.mover()), board.best_threat(board.waiter()))]};
  board.empty_spots().for_each([&](Spot spot) {
    const Cross own = board.cross(spot, board.mover());
    const Cross theirs = board.cross(spot, board.waiter());
    if (has_worth(own)) features.push_back(mover_[own]);
    if (has_worth(theirs)) features.push_back(waiter_[theirs]);
  });
  worth_.add_option(features, chance);
  worth_.add_option({}, 1 - chance);
  worth_.end_example();
}

void Lessons::learn_appeal(const PatternBoard& board, Spot chosen) {
  const SpotSet moves = sensible_moves(board);
  if (!moves.contains(chosen) || board.played(2) == no_spot) return;
  moves.for_each([&](Spot spot) {
    const std::array features{attack_[board.cross(spot, board.mover())],
                              defence_[board.cross(spot, board.waiter())],
                              reply_[knowledge_->offset(board.played(1), spot)],
                              follow_up_[knowledge_->offset(board.played(2), spot)]};
    appeal_.add_option(features, spot == chosen ? 1 : 0);
  });
  appeal_.end_example();
}

Lessons::Fit Lessons::fit() const {
  const Regression::Fit worth = worth_.fit(2 * epoch_count);
  const Regression::Fit appeal = appeal_.fit(epoch_count);
  Fit fit{.worth_loss = worth.held_out_loss, .appeal_loss = appeal.held_out_loss};
  Weights& weights = fit.weights;
  unpack(worth.weights, worth_per_logit, weights.mover, weights.waiter, weights.standoff);
  unpack(appeal.weights, appeal_per_logit, weights.attack, weights.defence, weights.reply,
         weights.follow_up);
  return fit;
}

}  // namespace ttt::tune
