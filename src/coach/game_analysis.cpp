#include "coach/game_analysis.hpp"

#include <algorithm>
#include <span>

#include "coach/budget_split.hpp"
#include "coach/opinion.hpp"

namespace ttt::coach {
namespace {

/// The smallest drop in the engine's score that counts as a mistake.
constexpr search::Score mistake_margin = 2 * search::score_per_logit;
/// Evaluations are clamped to this, so that losing part of a huge lead is not a mistake.
constexpr search::Score max_lead = 4 * search::score_per_logit;
/// The score of a forced win. Dropping from it to any evaluation counts as a mistake.
constexpr search::Score decided_score = max_lead + mistake_margin;
/// In thousandths: the least that a move must cost to be singled out as the costliest.
constexpr int least_cost = 150;

std::optional<search::Score> score_of(const PositionEval& eval) {
  switch (eval.solution.value) {
    case Value::Win: return decided_score;
    case Value::Draw: return 0;
    case Value::Loss: return -decided_score;
    case Value::Unknown: break;
  }
  if (!eval.engine_score) return std::nullopt;
  const search::Score limit = search::is_decisive(*eval.engine_score) ? decided_score : max_lead;
  return std::clamp(*eval.engine_score, -limit, limit);
}

/// 1 if the odds are e to 1 or better, about three games in four; -1 for the reverse; else 0.
int lead_of(search::Score score) { return std::clamp(score / search::score_per_logit, -1, 1); }

/// Analyses a game backwards. Late positions are the easiest to prove, and their table entries help
/// with the earlier ones.
class GameAnalysis {
 public:
  GameAnalysis(const Position& game, std::size_t set_up_moves, GameEngine& engine, GameCoach& coach)
      : game_(game),
        moves_(std::span(game.moves()).subspan(set_up_moves)),
        engine_(engine),
        coach_(coach),
        evals_(moves_.size() + 1) {}

  GameEvals run(const ReviewOptions& options, Budget& budget) && {
    take_first_looks();
    for (const std::size_t index : options.lost_after) {
      if (index < evals_.size() && !evals_[index].is_proved())
        evals_[index].solution.value = Value::Loss;
    }
    const int percent = std::clamp(percent_for_proofs(game_.shape()), 40, 60);
    if (!budget.lend(percent, [&](Budget& part) { return prove(part); })) {
      trace_loss(budget);
      if (options.graph_nodes > 0) {
        Budget graph_budget = Budget::of_nodes(options.graph_nodes);
        estimate(graph_budget);
      } else {
        budget.lend(55, [&](Budget& part) { return estimate(part); });
      }
      take_deep_score();
      find_costliest();
      budget.lend(80, [&](Budget& part) { return examine_suspects(part); });
    }
    return std::move(evals_);
  }

 private:
  /// Calls `visit(index, position)` for each position that is still unproved, the last first.
  template <class Visit>
  void visit_unproved(Visit visit) {
    Position position = game_;
    for (std::size_t index = evals_.size(); index-- > 0;) {
      infer_from_next(index);
      if (!evals_[index].is_proved()) visit(index, position);
      if (index > 0) position.undo();
    }
  }

  bool is_last(std::size_t index) const { return index + 1 == evals_.size(); }

  void take_first_looks() {
    const std::vector<FirstLook> looks = coach_.first_looks(game_);
    const std::size_t first = game_.moves().size() - moves_.size();
    for (std::size_t index = first; index < looks.size(); ++index) {
      evals_[index - first] = {looks[index], std::nullopt};
    }
    if (!game_.is_finished()) return;
    const Value decided = game_.winner() == game_.to_move() ? Value::Win : Value::Loss;
    evals_.back().solution.value = game_.winner() ? decided : Value::Draw;
  }

  /// A position has the value of the move played in it, if that move wins or was forced.
  void infer_from_next(std::size_t index) {
    PositionEval& eval = evals_[index];
    if (eval.is_proved() || is_last(index)) return;
    const Value value = opposite(evals_[index + 1].solution.value);
    const bool was_forced = eval.block && eval.block == moves_[index];
    if (value == Value::Win || was_forced) eval.solution.value = value;
  }

  /// Runs the solver on each unproved position in rounds, doubling the nodes in each round. Returns
  /// whether all positions were proved.
  bool prove(Budget& budget) {
    constexpr std::uint64_t longest = std::uint64_t{1} << 40;
    for (std::uint64_t nodes = 64;; nodes = std::min(2 * nodes, longest)) {
      visit_unproved([&](std::size_t index, const Position& position) {
        if (!budget.is_spent()) try_proof(index, position, nodes, budget);
      });
      if (std::ranges::all_of(evals_, &PositionEval::is_proved)) return true;
      if (budget.is_spent()) return false;
    }
  }

  void try_proof(std::size_t index, const Position& position, std::uint64_t nodes, Budget& budget) {
    if (!pay_for_set_up(position, budget)) return;
    // The position before a proved one gets more nodes: it is the likeliest to be proved next, and
    // may be where the game turned.
    if (is_last(index) || evals_[index + 1].is_proved()) nodes *= 8;
    evals_[index].solution =
        budget.lend_nodes(nodes, [&](Budget& part) { return engine_.solve(position, part); });
  }

  /// Goes back from the end through the loser's positions, for as long as they turn out lost.
  void trace_loss(Budget& budget) {
    const std::optional<Mark> loser = loser_of(game_, evals_);
    if (!loser) return;
    bool is_traced = false;
    visit_unproved([&](std::size_t index, const Position& position) {
      if (is_traced) return;
      is_traced = evals_[index + 1].solution.value != Value::Win || position.to_move() != loser;
      if (is_traced) return;
      const auto score =
          budget.lend(30, [&](Budget& part) { return examine(index, position, part); });
      is_traced = evals_[index].solution.value != Value::Loss;
      if (is_traced && score) last_chance_ = {index, *score};
    });
  }

  /// The loser's last chance was searched far deeper than the other positions. If it was hopeless,
  /// the move that led to it was as strong, whatever the shallow search made of it.
  void take_deep_score() {
    if (!last_chance_) return;
    const auto [index, score] = *last_chance_;
    evals_[index].engine_score = score;
    if (index == 0) return;
    std::optional<search::Score>& before = evals_[index - 1].engine_score;
    before = std::max(before.value_or(-score), -score);
  }

  /// A game can slip away in steps, none of them large, long before a proof can tell.
  void find_costliest() {
    const std::optional<Mark> loser = loser_of(game_, evals_);
    if (!loser) return;
    std::optional<std::size_t> costliest;
    int most = least_cost;
    Mark mover = game_.to_move();
    for (std::size_t index = moves_.size(); index-- > 0;) {
      mover = other(mover);
      if (mover != loser) continue;
      const Chance before = evals_[index].chance(game_.rules());
      const Chance left = evals_[index + 1].chance(game_.rules()).for_other_side();
      if (before.thousandths - left.thousandths > most) {
        most = before.thousandths - left.thousandths;
        costliest = index;
      }
      if (before >= Chance::of(Value::Draw)) break;
    }
    if (costliest) evals_[*costliest].is_costliest = true;
  }

  /// Scores the unproved positions with the engine, deepening all of them in step so that their
  /// scores are comparable. Returns false if the budget ran out.
  bool estimate(Budget& budget) {
    constexpr int deepest = 16;
    for (int plies = 0; plies <= deepest && !budget.is_spent(); plies += 2) {
      visit_unproved([&](std::size_t index, const Position& position) {
        if (budget.is_spent() || !pay_for_set_up(position, budget)) return;
        const search::Score score = engine_.estimate(position, plies, budget).score;
        if (!budget.is_spent()) evals_[index].engine_score = score;
      });
    }
    return !budget.is_spent();
  }

  bool is_suspect(std::size_t index) const {
    const PositionEval& eval = evals_[index];
    return !is_last(index) && !eval.is_proved() && !eval.is_examined &&
           loses_ground(eval, evals_[index + 1]);
  }

  /// Looks at each unproved position whose move seems a mistake, as a hint would. Returns false if
  /// the budget ran out.
  bool examine_suspects(Budget& budget) {
    std::ptrdiff_t suspects = 0;
    for (std::size_t index = 0; index < evals_.size(); ++index) {
      if (is_suspect(index)) ++suspects;
    }
    visit_unproved([&](std::size_t index, const Position& position) {
      if (!is_suspect(index) || budget.is_spent() || !pay_for_set_up(position, budget)) return;
      budget.lend(share_among(suspects--),
                  [&](Budget& part) { return examine(index, position, part); });
    });
    return !budget.is_spent();
  }

  /// Returns the engine's score, if it came to that.
  std::optional<search::Score> examine(std::size_t index, const Position& position,
                                       Budget& budget) {
    Opinion opinion(position, coach_);
    if (const Move move = moves_[index]) {
      opinion.learn(*move, opposite(evals_[index + 1].solution.value));
    }
    opinion.search(engine_, budget);
    PositionEval& eval = evals_[index];
    eval.solution = opinion.solution();
    eval.is_examined = !eval.is_proved();
    return opinion.score();
  }

  const Position& game_;
  std::span<const Move> moves_;
  GameEngine& engine_;
  GameCoach& coach_;
  GameEvals evals_;
  /// The loser's last position that is not proved lost, and its score.
  std::optional<std::pair<std::size_t, search::Score>> last_chance_;
};

}  // namespace

GameEvals analyse_game(const Position& game, const ReviewOptions& options, GameEngine& engine,
                       GameCoach& coach, Budget& budget) {
  return GameAnalysis(game, options.set_up_moves, engine, coach).run(options, budget);
}

bool loses_ground(const PositionEval& before, const PositionEval& next) {
  if (before.is_proved() && next.is_proved()) {
    return opposite(next.solution.value) < before.solution.value;
  }
  if (next.solution.value == Value::Win || before.is_costliest) return true;
  const std::optional<search::Score> was = score_of(before);
  const std::optional<search::Score> reply = score_of(next);
  if (!was || !reply) return false;
  const search::Score is = -*reply;
  // Whether a shallow search sees a forced win in a huge lead is luck, and says nothing of the
  // move.
  const bool had_win = was == decided_score && (before.is_proved() || is < max_lead);
  return *was - is >= mistake_margin &&
         (lead_of(is) < lead_of(*was) || had_win || is == -decided_score);
}

std::optional<Mark> loser_of(const Position& game, const GameEvals& evals) {
  const Value value = evals.back().solution.value;
  if (value == Value::Loss) return game.to_move();
  if (value == Value::Win) return other(game.to_move());
  return std::nullopt;
}

int share_among(std::ptrdiff_t tasks) {
  return static_cast<int>(100 / std::clamp<std::ptrdiff_t>(tasks, 1, 100));
}

}  // namespace ttt::coach
