#pragma once

#include <memory>
#include <vector>

#include "engine/search/pattern_board.hpp"
#include "engine/search/weights.hpp"
#include "tune/game_record.hpp"
#include "tune/regression.hpp"

namespace ttt::tune {

/// The features of one of the two regressions, whose weights are tables of Weights laid end to end.
class Features {
 public:
  /// One for each entry of a table of `size` weights that starts at `first_weight`.
  static Features of_table(Regression& regression, int first_weight, int size);
  /// One for each cross, summing its terms in the table that starts at `first_weight`.
  static Features of_pattern_codes(Regression& regression, int first_weight);

  Regression::Feature operator[](int index) const { return features_[index]; }

 private:
  std::vector<Regression::Feature> features_;
};

/// What games teach: from each position, who went on to win, and which move the search chose.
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
