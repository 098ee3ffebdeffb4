#pragma once

#include <memory>
#include <vector>

#include "engine/search/pattern_board.hpp"
#include "tune/eval_model.hpp"
#include "tune/game_record.hpp"
#include "tune/policy_model.hpp"

namespace ttt::tune {

/// Turns self-play games into examples for the two networks, and fits both. The evaluation learns
/// to predict how the game went on, and the policy to predict the move that the search chose.
class TrainingSet {
 public:
  void add_game(const GameRecord& game);

  struct Fit {
    search::Weights weights{};
    /// Mean cross-entropies on every twentieth game, which the fit does not see.
    double eval_loss = 0;
    double policy_loss = 0;
  };
  /// Starts from random weights. There must be at least twenty games.
  Fit fit(int epochs) const;

  std::size_t position_count() const { return training_.evals.size(); }

 private:
  struct Examples {
    std::vector<EvalExample> evals;
    std::vector<PolicyExample> policies;
  };

  const search::EvalTables& tables_for(Shape shape);

  Examples training_;
  Examples held_out_;
  int game_count_ = 0;
  std::vector<std::unique_ptr<search::EvalTables>> tables_;
};

}  // namespace ttt::tune
