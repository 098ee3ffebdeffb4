#pragma once

// Confirms the facts behind every sentence and drawing of a hint, of the outcomes and of a review.
// It calls nothing of the coach's. Each `case` in it restates what one sentence claims.

#include <set>

#include "coach/oracle.hpp"
#include "coach/outcomes.hpp"
#include "coach/review.hpp"

namespace ttt::checker {

class AdviceChecker {
 public:
  void check_hint(const Position& position, const coach::Hint& hint);
  void check_outcomes(const Position& position, const coach::Outcomes& outcomes);
  void check_review(const Position& game, const coach::Review& review);

  Oracle::Tally tally() const { return oracle_.tally(); }
  /// What it has met, so that a test can show that it tried every sentence.
  const std::set<coach::HintMessage>& messages() const { return messages_; }
  const std::set<coach::Remark>& remarks() const { return remarks_; }

 private:
  void check_move(const Position& position, const coach::ReviewedMove& move, bool is_decisive);

  Oracle oracle_;
  std::set<coach::HintMessage> messages_;
  std::set<coach::Remark> remarks_;
};

}  // namespace ttt::checker
