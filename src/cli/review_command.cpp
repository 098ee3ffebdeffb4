#include "cli/review_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/review.hpp"
#include "host/memory_limit.hpp"
#include "protocol/answers.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// Such as `move 2 (O b1) turned a draw into a loss, better b2`.
std::string describe_mistake(std::size_t index, const coach::ReviewedMove& move) {
  const std::string fault =
      move.is_estimate()
          ? "looks like a mistake (an estimate)"
          : fmt::format("turned a {} into a {}", to_string(move.before), to_string(move.after));
  return fmt::format("move {} ({} {}) {}, better {}", index + 1, to_string(move.mark),
                     to_string(move.move), fault, to_string(move.better->cell));
}

std::string as_text(const coach::Review& review) {
  std::vector<std::string> mistakes;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    if (review.moves[index].better)
      mistakes.push_back(describe_mistake(index, review.moves[index]));
  }
  if (!mistakes.empty()) return fmt::to_string(fmt::join(mistakes, "; "));
  return review.is_estimate() ? "no mistakes found (an estimate)" : "no mistakes";
}

/// Unlike the other commands, `review` accepts a finished game.
std::optional<std::string> refuse_too_long(const Position& game) {
  if (game.moves().size() <= coach::max_reviewed_moves) return std::nullopt;
  return fmt::format("a game to review may have at most {} moves", coach::max_reviewed_moves);
}

}  // namespace

int run_review(const BatchOptions& batch) {
  Roboto roboto(affordable_memory(Roboto::default_memory));
  const auto answer = [&](const Position& game, Budget& budget) {
    const coach::Review review = coach::review(game, roboto, budget);
    return batch.json ? write_json(review) : as_text(review);
  };
  return answer_each(batch, answer, refuse_too_long);
}

}  // namespace ttt
