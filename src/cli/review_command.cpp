#include "cli/review_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/review.hpp"
#include "protocol/answers.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::string describe_fault(const coach::ReviewedMove& move) {
  using enum coach::Remark;
  switch (*move.remark) {
    case MissedWin: return "missed a win in one";
    case WinsLater: return "missed a win in one but still wins";
    case Turned:
    case Slip:
    case LetWinGo:
      return fmt::format("turned a {} into a {}", to_string(move.before), to_string(move.after));
    case MissedBlock: return "missed a block";
    case Hastened: return "shortened the resistance";
    case LostAnyway: return "was lost already";
    case HadWin: return "may have let a forced win go (an estimate)";
    case AllowedWin: return "loses, where another move may not (an estimate)";
    case Doubtful: return "looks like a mistake (an estimate)";
  }
  return {};
}

/// Such as `move 2 (O b1)`.
std::string name_of(const coach::Review& review, std::size_t index) {
  const coach::ReviewedMove& move = review.moves[index];
  return fmt::format("move {} ({} {})", index + 1, to_string(move.mark), to_string(move.move));
}

/// Such as `move 2 (O b1) turned a draw into a loss, better b2`.
std::string as_text(const coach::Review& review, bool is_set_up) {
  if (is_set_up && review.moves.empty()) return "no moves: these marks were set up";
  if (review.summary == coach::Summary::Clean) return "no mistakes";
  if (review.summary == coach::Summary::NoneFound) return "no mistakes found (an estimate)";
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const coach::ReviewedMove& move = review.moves[index];
    if (!move.remark) continue;
    if (move.remark == coach::Remark::Hastened || move.remark == coach::Remark::LostAnyway) {
      parts.insert(parts.begin(), is_set_up ? "the set-up position is lost already"
                                            : "the first player can force a win here");
    }
    parts.push_back(fmt::format("{} {}", name_of(review, index), describe_fault(move)));
    if (move.better) parts.back() += ", better " + to_string(move.better->cell);
  }
  // A game's only mistake needs no second mention.
  if (review.decisive && parts.size() > 1) {
    const bool is_estimate = review.moves[*review.decisive].is_estimate();
    parts.push_back(fmt::format("{} {} decisive", name_of(review, *review.decisive),
                                is_estimate ? "may have been" : "was"));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

/// Unlike the other commands, `review` accepts a finished game.
std::optional<std::string> refuse_too_long(const Position& game) {
  if (game.moves().size() <= coach::max_reviewed_moves) return std::nullopt;
  return fmt::format("a game to review may have at most {} moves", coach::max_reviewed_moves);
}

}  // namespace

int run_review(const BatchOptions& batch) {
  const auto answer = [&](const records::Record& record) {
    Budget budget = Budget::of_nodes(coach::review_nodes(record.game.rules(), batch.time));
    const coach::Review review =
        coach::review(record.game, budget, {.set_up_moves = record.set_up_moves});
    return batch.json ? write_json(review) : as_text(review, record.set_up_moves > 0);
  };
  return answer_each_record(batch, answer, refuse_too_long);
}

}  // namespace ttt
