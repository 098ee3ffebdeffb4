#include "coach/review.hpp"

#include <algorithm>

#include "coach/budget_split.hpp"
#include "coach/game_analysis.hpp"
#include "coach/resistance.hpp"

namespace ttt::coach {
namespace {

using Moves = std::vector<ReviewedMove>;

/// Small enough to fit beside the playing Roboto in the page, and to be set up in a moment.
constexpr std::size_t review_memory = std::size_t{12} << 20;

/// What is wrong with the move from `eval` to `next`, if anything is known to be.
std::optional<Remark> fault_of(Move move, const PositionEval& eval, const PositionEval& next,
                               bool wins_game) {
  if (wins_game) return std::nullopt;
  const Value before = eval.solution.value;
  const Value after = opposite(next.solution.value);
  if (eval.can_win) return after == Value::Win ? Remark::WinsLater : Remark::MissedWin;
  if (before == Value::Unknown && eval.block && move != eval.block) return Remark::MissedBlock;
  if (!loses_ground(eval, next)) return std::nullopt;
  if (eval.is_proved() && next.is_proved()) {
    return after == Value::Loss ? Remark::Slip : Remark::LetWinGo;
  }
  // The estimate can drop even after the coach's own move, which is then not a mistake.
  if (!(eval.is_proved() || eval.is_examined) || move == eval.solution.best) return std::nullopt;
  if (before == Value::Win) return Remark::HadWin;
  return after == Value::Loss ? Remark::AllowedWin : Remark::Doubtful;
}

/// Calls `visit(index, position)` for each move that `evals` covers, and the position before it.
template <class Visit>
void replay(const Position& game, const GameEvals& evals, Visit visit) {
  const std::size_t first = game.moves().size() + 1 - evals.size();
  Position position = game.start();
  for (const Move move : game.moves()) {
    if (position.moves().size() >= first) visit(position.moves().size() - first, position);
    position.play(move);
  }
}

Moves judge_moves(const Position& game, const GameEvals& evals) {
  Moves moves;
  replay(game, evals, [&](std::size_t index, const Position& position) {
    const Move move = game.moves()[position.moves().size()];
    const bool wins_game = game.winner() == position.to_move() && index + 2 == evals.size();
    moves.push_back({.move = move,
                     .mark = position.to_move(),
                     .before = evals[index].solution.value,
                     .after = opposite(evals[index + 1].solution.value),
                     .remark = fault_of(move, evals[index], evals[index + 1], wins_game)});
  });
  return moves;
}

void add_better_moves(const Position& game, const GameEvals& evals, Moves& moves, GameCoach& coach,
                      Budget& budget) {
  auto left =
      std::ranges::count_if(moves, [](const auto& move) { return move.remark.has_value(); });
  replay(game, evals, [&](std::size_t index, const Position& position) {
    ReviewedMove& move = moves[index];
    if (!move.remark) return;
    move.better = budget.lend(share_among(left--), [&](Budget& part) {
      return hint_from(position, evals[index].solution, coach, part);
    });
    // Where the value after the move is unknown, the hint may prove the move itself right.
    if (move.better->cell == move.move) move = {move.move, move.mark, move.before, move.after};
  });
}

template <class Test>
std::optional<std::size_t> last_index(const Moves& moves, Test test) {
  for (std::size_t index = moves.size(); index-- > 0;) {
    if (test(moves[index])) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> turning_point(const Moves& moves) {
  for (const bool is_unproved : {false, true}) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const ReviewedMove& move = moves[index];
      const bool keeps_value = !is_unproved && move.before == move.after;
      if (move.better && move.has_unknown_value() == is_unproved && !keeps_value) return index;
    }
  }
  return std::nullopt;
}

/// For a side that was lost at each of its moves: finds the one that is proved to shorten the game
/// most, or else takes its first, and gives it a remark.
std::optional<std::size_t> blame_shortest_defence(const Position& game, Mark loser, Moves& moves,
                                                  GameCoach& coach, Budget& budget) {
  std::optional<std::size_t> blamed;
  std::optional<Hint> better;
  int most_marks_lost = 0;
  // Backwards, so that the quick late searches leave the early ones their nodes and table entries.
  Position position = game;
  for (std::size_t index = moves.size(); index-- > 0;) {
    position.undo();
    if (moves[index].mark != loser) continue;
    if (!better) blamed = index;
    if (budget.is_spent() && better) break;
    const int percent = index < 2 ? 100 : 50;
    budget.lend(percent, [&](Budget& part) {
      const auto played = marks_to_win(after(position, moves[index].move), coach, part);
      if (!played) return false;
      const Resistance best = longest_resistance(position, coach, part);
      if (best.marks - *played <= most_marks_lost) return false;
      most_marks_lost = best.marks - *played;
      blamed = index;
      better = hint_to_resist(position, best, coach);
      return true;
    });
  }
  if (blamed) {
    moves[*blamed].remark = better ? Remark::Hastened : Remark::LostAnyway;
    moves[*blamed].better = std::move(better);
  }
  return blamed;
}

std::optional<std::size_t> find_decisive(const Position& game, std::optional<Mark> loser,
                                         Moves& moves, GameCoach& coach, Budget& budget) {
  if (!loser) {
    const auto last_win = last_index(moves, [](const ReviewedMove& move) {
      return move.before == Value::Win && move.after != Value::Win;
    });
    return last_win && moves[*last_win].remark ? last_win : std::nullopt;
  }
  const auto index = last_index(moves, [&](const ReviewedMove& move) {
    return move.mark == loser && move.before != Value::Loss;
  });
  if (!index) return blame_shortest_defence(game, *loser, moves, coach, budget);
  if (moves[*index].remark == Remark::Slip) moves[*index].remark = Remark::Turned;
  return index;
}

std::optional<std::size_t> costlier_than_decisive(const Review& review, const GameEvals& evals) {
  const std::size_t index =
      std::ranges::find_if(evals, &PositionEval::is_costliest) - evals.begin();
  if (index >= review.decisive || !review.moves[index].remark) return std::nullopt;
  return index;
}

Summary summary_of(const Moves& moves) {
  if (last_index(moves, [](const auto& move) { return move.remark.has_value(); })) {
    return Summary::Remarks;
  }
  const bool is_proved = std::ranges::none_of(moves, &ReviewedMove::has_unknown_value);
  return is_proved ? Summary::Clean : Summary::NoneFound;
}

std::vector<Chance> chances_of(const Position& game, const GameEvals& evals) {
  std::vector<Chance> chances(evals.size());
  Mark mover = game.to_move();
  for (std::size_t index = evals.size(); index-- > 0; mover = other(mover)) {
    const Chance chance = evals[index].chance(game.rules());
    chances[index] = mover == Mark::X ? chance : chance.for_other_side();
  }
  return chances;
}

Review review_game(const Position& game, const ReviewOptions& options, Budget& budget) {
  Roboto roboto(review_memory);
  // A game that ends at Vanishing's limit of moves is judged within that limit.
  Position before_last = game;
  if (!game.moves().empty()) before_last.undo();
  const auto coach = coach_for(before_last, roboto);
  const GameEvals evals =
      analyse_game(game, options, roboto.engine_for(game.rules()), *coach, budget);
  Review review;
  review.moves = judge_moves(game, evals);
  add_better_moves(game, evals, review.moves, *coach, budget);
  review.turned = turning_point(review.moves);
  review.decisive = find_decisive(game, loser_of(game, evals), review.moves, *coach, budget);
  review.costliest = costlier_than_decisive(review, evals);
  review.summary = summary_of(review.moves);
  if (options.graph_nodes > 0) review.chances = chances_of(game, evals);
  return review;
}

}  // namespace

Review review(const Position& game, Budget& budget, const ReviewOptions& options) {
  if (game.moves().size() > max_reviewed_moves) return {{}, {}, {}, Summary::TooLong};
  return run_with_budget(budget, game.shape(),
                         [&](Budget& part) { return review_game(game, options, part); });
}

std::uint64_t review_nodes(Rules rules, Millis time) {
  // A node takes longer on a board with more lines.
  const bool is_large = rules.is_standard() && rules.shape().cell_count() > 6 * 6;
  const std::uint64_t nodes_per_ms = is_large ? 200 : 500;
  return nodes_per_ms * static_cast<std::uint64_t>(time.count());
}

std::optional<Move> move_that_shows_why(const ReviewedMove& move) {
  if (!move.remark) return std::nullopt;
  const bool missed_win = move.before == Value::Win && move.after != Value::Loss;
  return std::make_optional(missed_win ? Move(move.better->cell) : move.move);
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
