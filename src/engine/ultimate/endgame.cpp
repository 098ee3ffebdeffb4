#include "engine/ultimate/endgame.hpp"

#include <algorithm>
#include <bit>

namespace ttt::ultimate {
namespace {

/// The best that `side` could get if it won every small board in which it still has room for a
/// line.
Value best_case(const State& state, int side) {
  Places boards = state.large().owned(side);
  for (Places open = state.large().open(); open != 0; open = without_first(open)) {
    const Grid grid = state.small(first_of(open));
    if (has_line(grid.owned(side) | grid.open())) boards |= only(first_of(open));
  }
  const int lead = std::popcount(boards) - std::popcount(state.large().owned(1 - side));
  if (lead > 0 || has_line(boards)) return Value::Win;
  return lead == 0 ? Value::Draw : Value::Loss;
}

}  // namespace

EndgameSolver::EndgameSolver(Evaluator& evaluator, const Search& search, std::size_t memory_bytes)
    : evaluator_(evaluator),
      search_(search),
      entries_(std::bit_floor(std::max<std::size_t>(memory_bytes / sizeof(Entry), 2))) {}

Value EndgameSolver::value_of(const State& state, Move move, Budget& budget) {
  // Each question is the harder the nearer its goal is to the true value. The evaluation's sign
  // tells which of the two is likely to settle the value alone.
  const State next = state.after(move);
  MoveList replies;
  evaluator_.score_moves(next, 0, search::infinite_score, replies);
  const bool looks_won = replies.size() > 0 && replies.select(0).score < 0;

  Value value = Value::Draw;
  for (const bool asks_for_win : {looks_won, !looks_won}) {
    if (reaches(state, move, asks_for_win ? Value::Win : Value::Draw, budget) == asks_for_win) {
      value = asks_for_win ? Value::Win : Value::Loss;
      break;
    }
  }
  return budget.is_spent() ? Value::Unknown : value;
}

bool EndgameSolver::reaches(const State& state, Move move, Value goal, Budget& budget) {
  const State next = state.after(move);
  if (!next.is_over()) {
    return !can_reach(next, goal == Value::Win ? Value::Draw : Value::Win, budget);
  }
  return next.winner() ? next.winner() == state.to_move() : goal == Value::Draw;
}

bool EndgameSolver::can_reach(const State& state, Value goal, Budget& budget) {
  if (!budget.spend() || state.has_winning_move()) return true;
  if (best_case(state, state.side()) < goal) return false;
  if (opposite(best_case(state, 1 - state.side())) >= goal) return true;

  const std::uint64_t key = state.key();
  Entry proved = entry_for(key);
  if (proved.key != key) proved = {key};
  if (proved.at_least >= goal) return true;
  if (proved.at_most < goal) return false;

  const std::uint64_t nodes_before = budget.nodes();
  const bool is_reached = some_move_reaches(state, goal, budget);
  if (budget.is_spent()) return false;
  if (is_reached) {
    proved.at_least = goal;
  } else {
    proved.at_most = goal == Value::Win ? Value::Draw : Value::Loss;
  }
  const auto effort = static_cast<std::uint8_t>(std::bit_width(budget.nodes() - nodes_before));
  proved.effort = std::max(proved.effort, effort);
  entry_for(key) = proved;
  return is_reached;
}

bool EndgameSolver::some_move_reaches(const State& state, Value goal, Budget& budget) {
  MoveList moves;
  evaluator_.score_moves(state, 0, search::infinite_score, moves);
  moves.select(0);
  if (const auto hint = search_.remembered_move(state)) moves.promote(*hint);
  for (int index = 0; index < moves.size() && !budget.is_spent(); ++index) {
    const ScoredMove move = index == 0 ? moves[0] : moves.select(index);
    if (!search::is_loss(move.score) && reaches(state, move.move, goal, budget)) return true;
  }
  return false;
}

/// The key's own entry in its bucket of two, or else the one that is cheaper to lose.
EndgameSolver::Entry& EndgameSolver::entry_for(std::uint64_t key) {
  const auto slot = static_cast<std::size_t>(key & (entries_.size() - 2));
  Entry& first = entries_[slot];
  Entry& second = entries_[slot + 1];
  if (first.key == key) return first;
  return second.key == key || second.effort < first.effort ? second : first;
}

}  // namespace ttt::ultimate
