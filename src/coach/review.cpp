#include "coach/review.hpp"

#include <algorithm>

#include "coach/estimate.hpp"

namespace ttt::coach {
namespace {

/// The smallest drop in the engine's score that counts as a mistake.
constexpr search::Score mistake_margin = 2 * search::score_per_logit;
/// Evaluations are clamped to this, so that losing part of a huge lead is not a mistake.
constexpr search::Score max_lead = 4 * search::score_per_logit;
/// The score of a forced win. Dropping from it to any evaluation counts as a mistake.
constexpr search::Score decided_score = max_lead + mistake_margin;

/// What is known of one position of the game, for the side to move.
struct PositionEval {
  /// Where the value is unknown, the move is the engine's.
  Solution solution;
  search::Score engine_score = 0;

  bool is_proved() const { return solution.value != Value::Unknown; }

  search::Score score() const {
    if (!is_proved()) {
      const search::Score limit = search::is_decisive(engine_score) ? decided_score : max_lead;
      return std::clamp(engine_score, -limit, limit);
    }
    if (solution.value == Value::Draw) return 0;
    return solution.value == Value::Win ? decided_score : -decided_score;
  }
};

/// An equal share, in percent, for each of `tasks` that are still to do.
int share_among(std::ptrdiff_t tasks) {
  return static_cast<int>(std::max<std::ptrdiff_t>(100 / tasks, 1));
}

/// Analyses a game backwards. Late positions are the easiest to prove, and their table entries help
/// with the earlier ones.
class Reviewer {
 public:
  Reviewer(const Position& game, Roboto& roboto)
      : game_(game), roboto_(roboto), evals_(game.moves().size() + 1) {
    if (game.is_finished()) {
      evals_.back().solution.value = game.winner() ? Value::Loss : Value::Draw;
    }
  }

  Review review(Budget& budget) {
    const int percent = std::clamp(percent_for_proofs(game_.shape()), 45, 70);
    if (!budget.lend(percent, [&](Budget& part) { return prove(part); })) {
      budget.lend(80, [&](Budget& part) { return estimate(part); });
    }
    return judge(budget);
  }

 private:
  /// Calls `visit(index, position)` for each position, the last first.
  template <class Visit>
  void go_backwards(Visit visit) const {
    Position position = game_;
    for (std::size_t index = game_.moves().size(); index > 0; --index) {
      visit(index, position);
      position.undo();
    }
    visit(0, position);
  }

  std::ptrdiff_t unproved() const {
    return std::ranges::count(evals_, false, &PositionEval::is_proved);
  }

  /// Runs the solver on each unproved position in rounds, doubling the nodes in each round. Returns
  /// whether all positions were proved.
  bool prove(Budget& budget) {
    constexpr std::uint64_t longest = std::uint64_t{1} << 40;
    for (std::uint64_t nodes = 16; unproved() > 0; nodes = std::min(2 * nodes, longest)) {
      go_backwards([&](std::size_t index, const Position& position) {
        if (!evals_[index].is_proved()) try_proof(index, position, nodes, budget);
      });
      if (budget.is_spent()) break;
    }
    return unproved() == 0;
  }

  void try_proof(std::size_t index, const Position& position, std::uint64_t nodes, Budget& budget) {
    Solution& solution = evals_[index].solution;
    const bool is_last = index + 1 == evals_.size();
    const Value next = is_last ? Value::Unknown : evals_[index + 1].solution.value;
    if (next == Value::Loss) {
      // The move played wins, so this position is won. It is no mistake, so `best` is not needed.
      solution.value = Value::Win;
      return;
    }
    if (budget.is_spent()) return;
    // The position before a proved one gets more nodes: it is the likeliest to be proved next, and
    // may be where the game turned.
    if (is_last || next != Value::Unknown) nodes *= 16;
    solution = budget.lend_nodes(
        nodes, [&](Budget& part) { return roboto_.solver().solve(position, part); });
  }

  /// Scores the unproved positions with the engine, deepening all of them in step so that their
  /// scores are comparable. Returns false if the budget ran out.
  bool estimate(Budget& budget) {
    constexpr int deepest = 16;
    for (int plies = 0; plies <= deepest; plies += 2) {
      go_backwards([&](std::size_t index, const Position& position) {
        PositionEval& eval = evals_[index];
        if (eval.is_proved() || (plies > 0 && budget.is_spent())) return;
        const search::Choice choice = engine_estimate(position, roboto_, budget, plies);
        if (plies == 0 || !budget.is_spent()) eval = {{Value::Unknown, choice.cell}, choice.score};
      });
    }
    return !budget.is_spent();
  }

  bool is_mistake(std::size_t index) const {
    const PositionEval& before = evals_[index];
    const PositionEval& next = evals_[index + 1];
    if (before.is_proved() && next.is_proved()) {
      return opposite(next.solution.value) < before.solution.value;
    }
    const search::Score was = before.score();
    const search::Score is = -next.score();
    return was - is >= mistake_margin &&
           (guess_of(is) < guess_of(was) || was == decided_score || is == -decided_score);
  }

  Review judge(Budget& budget) {
    std::ptrdiff_t mistakes_left = 0;
    for (std::size_t index = 0; index < game_.moves().size(); ++index) {
      if (is_mistake(index)) ++mistakes_left;
    }
    Review review;
    Position position(game_.shape(), game_.first());
    for (const Move move : game_.moves()) {
      const std::size_t index = review.moves.size();
      const Solution solution = evals_[index].solution;
      std::optional<Hint> better;
      if (is_mistake(index)) {
        Hint best = budget.lend(share_among(mistakes_left--), [&](Budget& part) {
          return hint_from(position, solution, roboto_.solver(), part);
        });
        // The estimate can drop even after the engine's own move, which is then not a mistake.
        if (best.cell != move) better = std::move(best);
      }
      review.moves.push_back({move, position.to_move(), solution.value,
                              opposite(evals_[index + 1].solution.value), std::move(better)});
      position.play(move);
    }
    review.turned = turning_point(review.moves);
    return review;
  }

  static std::optional<std::size_t> turning_point(const std::vector<ReviewedMove>& moves) {
    for (const bool is_estimate : {false, true}) {
      for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].better && moves[index].is_estimate() == is_estimate) return index;
      }
    }
    return std::nullopt;
  }

  const Position& game_;
  Roboto& roboto_;
  /// One for the position before each move, and one for the final position.
  std::vector<PositionEval> evals_;
};

}  // namespace

Review review(const Position& game, Roboto& roboto, Budget& budget) {
  return run_with_budget(budget, game.shape(),
                         [&](Budget& part) { return Reviewer(game, roboto).review(part); });
}

std::optional<std::size_t> move_to_retry(const Review& review, std::size_t shown,
                                         std::optional<Mark> player) {
  const std::vector<ReviewedMove>& moves = review.moves;
  if (moves.empty()) return std::nullopt;
  const Mark side = player.value_or(moves[shown > 0 ? shown - 1 : 0].mark);
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < moves.size() && (index <= shown || !found); ++index) {
    if (moves[index].mark == side) found = index;
  }
  return found;
}

}  // namespace ttt::coach
