#pragma once

#include <memory>
#include <vector>

#include "engine/search/pattern_board.hpp"
#include "engine/search/weights.hpp"
#include "tune/game_record.hpp"
#include "tune/regression.hpp"

namespace ttt::tune {

/// Maps table indexes or pattern codes to the features of a Regression. The regression's weight
/// vector is several tables of Weights, concatenated.
class Features {
 public:
  /// One for each entry of a table of `size` weights that starts at `first_weight`.
  static Features of_table(Regression& regression, int first_weight, int size);
  /// One for each pattern code: the sum of its terms in the table that starts at `first_weight`.
  static Features of_pattern_codes(Regression& regression, int first_weight);

  Regression::Feature operator[](int index) const { return features_[index]; }

 private:
  std::vector<Regression::Feature> features_;
};

/// Turns self-play games into examples for two regressions, and fits both. The evaluation learns to
/// predict how the game went on, and the policy to predict the move that the search chose.
class TrainingSet {
 public:
  TrainingSet();

  void add_game(const GameRecord& game);

  struct Fit {
    search::Weights weights{};
    double eval_loss = 0;
    double policy_loss = 0;
  };
  Fit fit() const;

  std::size_t position_count() const { return eval_.example_count(); }

 private:
  void add_eval_example(const search::PatternBoard& board, float chance_of_winning);
  void add_policy_example(const search::PatternBoard& board, search::Square chosen);

  Regression eval_;
  Features mover_;
  Features opponent_;
  Features threat_pair_;

  Regression policy_;
  Features attack_;
  Features defence_;
  Features reply_;
  Features follow_up_;

  std::unique_ptr<search::EvalTables> tables_;
};

}  // namespace ttt::tune
