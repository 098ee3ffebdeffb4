#include "tune/training_set.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/search/tactics.hpp"

namespace ttt::tune {

using namespace search;

namespace {

/// The lambda of TD(lambda). A position's target blends its own score with all later ones, whose
/// weights decay at this rate. Later scores are less biased, but have more variance.
constexpr float td_lambda = 0.8F;
constexpr float eval_learning_rate = 0.008F;
constexpr float policy_learning_rate = 0.02F;

float chance_of_winning(Score score) {
  const float logit = static_cast<float>(score) / score_per_logit;
  return (1 + std::tanh(logit / 2)) / 2;
}

EvalExample eval_example(const PatternBoard& board, float chance) {
  EvalExample example{{}, board.context(), chance};
  board.empty_squares().for_each([&](Square square) {
    if (counts_in_eval(board.pattern_code(square, Mark::X)) ||
        counts_in_eval(board.pattern_code(square, Mark::O))) {
      example.squares.push_back(board.pattern_ids(square, board.mover()));
    }
  });
  example.squares.shrink_to_fit();
  return example;
}

PolicyExample policy_example(const PatternBoard& board, Square chosen) {
  std::array<PolicyMove, Shape::max_cells> room{};
  const std::span<PolicyMove> moves = board.policy_moves(candidate_moves(board), room);
  const auto index = std::ranges::find(moves, chosen, &PolicyMove::square) - moves.begin();
  return {{moves.begin(), moves.end()}, board.context(), static_cast<std::size_t>(index)};
}

/// Minimises the cross-entropy in shuffled batches, with a rate that falls to zero. Returns the
/// mean loss on `held_out`.
template <class Model, class Example>
double train(Model& model, const std::vector<Example>& examples,
             const std::vector<Example>& held_out, int epochs, float rate, Random& random) {
  const auto count = static_cast<int>(examples.size());
  const int batch_size = std::clamp(count / 100, 1, 2048);
  const int batches = count / batch_size;
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int step = 0, steps = batches * epochs; step < steps; ++step) {
    const int first = step % batches * batch_size;
    for (int index = first; index < first + batch_size; ++index) {
      std::swap(order[index], order[index + random.below(count - index)]);
      model.learn(examples[order[index]]);
    }
    const float warm_up = std::min(1.F, static_cast<float>(step + 1) / 100);
    const float left = static_cast<float>(steps - step) / static_cast<float>(steps);
    model.step(rate * warm_up * left, batch_size);
  }
  double loss = 0;
  for (const Example& example : held_out) loss += model.learn(example);
  return loss / static_cast<double>(held_out.size());
}

}  // namespace

void TrainingSet::add_game(const GameRecord& game) {
  Examples& examples = ++game_count_ % 20 == 0 ? held_out_ : training_;
  PatternBoard board(tables_for(game.end.shape()), game.end);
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
    examples.evals.push_back(eval_example(board, chance));
    if (!is_loss(score) && candidate_moves(board).contains(chosen)) {
      examples.policies.push_back(policy_example(board, chosen));
    }
  }
}

TrainingSet::Fit TrainingSet::fit(int epochs) const {
  const Network& network = tables_.front()->network();
  Random random(1);
  Fit fit;
  EvalModel eval(network, random);
  fit.eval_loss =
      train(eval, training_.evals, held_out_.evals, 2 * epochs, eval_learning_rate, random);
  eval.store_in(fit.weights);
  PolicyModel policy(network, random);
  fit.policy_loss =
      train(policy, training_.policies, held_out_.policies, epochs, policy_learning_rate, random);
  policy.store_in(fit.weights);
  return fit;
}

const EvalTables& TrainingSet::tables_for(Shape shape) {
  for (const auto& tables : tables_) {
    if (tables->shape() == shape) return *tables;
  }
  return *tables_.emplace_back(std::make_unique<EvalTables>(shape));
}

}  // namespace ttt::tune
