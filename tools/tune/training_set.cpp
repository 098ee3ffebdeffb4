#include "tune/training_set.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/search/tactics.hpp"

namespace ttt::tune {

using namespace search;

namespace {

constexpr int epoch_count = 6;
/// The lambda of TD(lambda). A position's target blends its own score with all later ones, whose
/// weights decay at this rate. Later scores are less biased, but have more variance.
constexpr float td_lambda = 0.8F;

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

Features Features::of_pattern_codes(Regression& regression, int first_weight) {
  // Pattern codes that differ only in the order of their directions share a feature.
  std::map<std::vector<int>, Regression::Feature> shared;
  Features codes;
  codes.features_.resize(pattern_code_count);
  for_each_pattern_code([&](PatternCode code) {
    std::vector<int> indices;
    for (const int term : terms_of(code)) indices.push_back(first_weight + term);
    std::ranges::sort(indices);
    if (!shared.contains(indices)) shared[indices] = regression.add_feature(indices);
    codes.features_[code] = shared[indices];
  });
  return codes;
}

TrainingSet::TrainingSet()
    : eval_(2 * term_count + threat_pair_count),
      mover_(Features::of_pattern_codes(eval_, 0)),
      opponent_(Features::of_pattern_codes(eval_, term_count)),
      threat_pair_(Features::of_table(eval_, 2 * term_count, threat_pair_count)),
      policy_(2 * term_count + 2 * offset_count),
      attack_(Features::of_pattern_codes(policy_, 0)),
      defence_(Features::of_pattern_codes(policy_, term_count)),
      reply_(Features::of_table(policy_, 2 * term_count, offset_count)),
      follow_up_(Features::of_table(policy_, 2 * term_count + offset_count, offset_count)) {}

void TrainingSet::add_game(const GameRecord& game) {
  const Shape shape = game.end.shape();
  if (!tables_ || tables_->shape() != shape) tables_ = std::make_unique<EvalTables>(shape);
  PatternBoard board(*tables_, game.end);
  Budget budget = Budget::unlimited();

  float chance = game.end.winner() ? 0 : 0.5F;  // For the side to move.
  for (const Score score : std::vector(game.scores.rbegin(), game.scores.rend())) {
    const Square chosen = board.played(1);
    board.undo();
    chance = 1 - chance;
    // Skips the positions that tactics decide, since the search does not rely on the weights there.
    if (tactical_score(board, 0) || board.best_threat(board.opponent()) == Threat::Five) continue;
    if (vcf_score(board, 0, budget)) continue;
    chance = std::lerp(chance_of_winning(score), chance, td_lambda);
    add_eval_example(board, chance);
    if (!is_loss(score)) add_policy_example(board, chosen);
  }
}

void TrainingSet::add_eval_example(const PatternBoard& board, float chance) {
  std::vector<Regression::Feature> features{threat_pair_[threat_pair_index(
      board.best_threat(board.mover()), board.best_threat(board.opponent()))]};
  board.empty_squares().for_each([&](Square square) {
    const PatternCode own = board.pattern_code(square, board.mover());
    const PatternCode theirs = board.pattern_code(square, board.opponent());
    if (counts_in_eval(own)) features.push_back(mover_[own]);
    if (counts_in_eval(theirs)) features.push_back(opponent_[theirs]);
  });
  eval_.add_option(features, chance);
  eval_.add_option({}, 1 - chance);
  eval_.end_example();
}

void TrainingSet::add_policy_example(const PatternBoard& board, Square chosen) {
  const SquareSet moves = candidate_moves(board);
  if (!moves.contains(chosen) || board.played(2) == no_square) return;
  moves.for_each([&](Square square) {
    const std::array features{attack_[board.pattern_code(square, board.mover())],
                              defence_[board.pattern_code(square, board.opponent())],
                              reply_[tables_->offset(board.played(1), square)],
                              follow_up_[tables_->offset(board.played(2), square)]};
    policy_.add_option(features, square == chosen ? 1 : 0);
  });
  policy_.end_example();
}

TrainingSet::Fit TrainingSet::fit() const {
  const Regression::Fit eval = eval_.fit(2 * epoch_count);
  const Regression::Fit policy = policy_.fit(epoch_count);
  Fit fit{.eval_loss = eval.held_out_loss, .policy_loss = policy.held_out_loss};
  Weights& weights = fit.weights;
  unpack(eval.weights, eval_weight_per_logit, weights.mover, weights.opponent, weights.threat_pair);
  unpack(policy.weights, policy_per_logit, weights.attack, weights.defence, weights.reply,
         weights.follow_up);
  return fit;
}

}  // namespace ttt::tune
