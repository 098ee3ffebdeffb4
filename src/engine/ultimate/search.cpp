#include "engine/ultimate/search.hpp"

#include <algorithm>
#include <bit>

namespace ttt::ultimate {
namespace {

using search::Bound;
using search::Depth;
using search::infinite_score;
using search::is_decisive;
using search::one_ply;

search::Square packed(Move move) { return std::bit_cast<search::Square>(move); }

/// How much less deeply to search the move at `index` in the order, whose evaluation is `gap` below
/// the best move's.
Depth reduction_for(int index, Score gap, Depth depth) {
  return std::min(8 + gap / 4 + index * 2, depth / 2 + one_ply);
}

/// A move whose evaluation is this far below alpha is not searched.
Score futility_margin(Depth depth) { return 20 + 45 * depth / one_ply; }

/// Whether a stored result makes a search needless. A win or a loss holds at any depth.
bool settles(const search::NodeResult& known, Depth depth, Score alpha, Score beta) {
  const bool is_deep = known.depth >= depth;
  return (known.is_at_least(beta) && (is_deep || search::is_win(known.score))) ||
         (known.is_at_most(alpha) && (is_deep || search::is_loss(known.score)));
}

/// Calls `search(alpha, beta)` with a narrow window around `guess`, and widens it until the score
/// falls inside.
template <class SearchWindow>
Score with_aspiration(Score guess, const Budget& budget, SearchWindow search) {
  for (Score margin = 16;; margin *= 3) {
    const bool is_wide = margin > 1000 || is_decisive(guess);
    const Score alpha = is_wide ? -infinite_score : guess - margin;
    const Score beta = is_wide ? infinite_score : guess + margin;
    guess = search(alpha, beta);
    if (budget.is_spent() || (guess > alpha && guess < beta)) return guess;
  }
}

/// A stable insertion sort, which is far less code in WebAssembly than the library's.
void sort_best_first(std::vector<RootMove>& moves) {
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const auto is_worse = [&](const RootMove& other) { return other.score < move->score; };
    std::rotate(std::find_if(moves.begin(), move, is_worse), move, move + 1);
  }
}

}  // namespace

Search::Search(Evaluator& evaluator, std::size_t memory_bytes)
    : evaluator_(evaluator), table_(memory_bytes) {}

RootMove Search::best_move(const State& state, Budget& budget, int max_plies) {
  std::vector<RootMove> moves = start(state, budget);
  for (int plies = 2; plies <= max_plies && !budget.is_spent() && !is_decisive(moves[0].score);
       ++plies) {
    deepen(state, moves, plies, moves[0].score);
  }
  return moves[0];
}

void Search::deepen(const State& state, std::vector<RootMove>& moves, int plies, Score expected) {
  with_aspiration(expected, *budget_, [&](Score alpha, Score beta) {
    return search_root(state, moves, plies, {alpha, beta});
  });
}

std::vector<RootMove> Search::all_moves(const State& state, Budget& budget, int max_plies) {
  std::vector<RootMove> moves = start(state, budget);
  for (int plies = 2; plies <= max_plies; ++plies) {
    // An unfinished iteration is dropped, because scores of different depths do not compare well.
    std::vector<RootMove> deeper = moves;
    for (RootMove& root : deeper) {
      const State next = state.after(root.move);
      if (is_decisive(root.score) || next.is_over()) continue;
      root.depth = plies;
      root.score = with_aspiration(root.score, budget, [&](Score alpha, Score beta) {
        return -search_node(next, (plies - 1) * one_ply, {-beta, -alpha}, 1);
      });
    }
    if (budget.is_spent()) break;
    moves = deeper;
  }
  sort_best_first(moves);
  return moves;
}

std::optional<Move> Search::remembered_move(const State& state) const {
  const search::Square stored = table_.probe(state.key(), 0).move;
  if (stored == search::no_square) return std::nullopt;
  // The table can confuse two positions.
  const auto move = std::bit_cast<Move>(stored);
  if (!has(state.playable(), move.board) || !has(state.small(move.board).open(), move.square)) {
    return std::nullopt;
  }
  return move;
}

std::vector<RootMove> Search::start(const State& state, Budget& budget) {
  budget_ = &budget;
  table_.new_search();
  MoveList list;
  evaluator_.score_moves(state, 0, infinite_score, list);
  std::vector<RootMove> moves(list.size());
  for (int i = 0; i < list.size(); ++i) {
    const ScoredMove next = list.select(i);
    moves[i] = {next.move, next.score};
  }
  return moves;
}

/// Brings each move that beats alpha to the front, so an unfinished iteration is of use too.
Score Search::search_root(const State& state, std::vector<RootMove>& moves, int plies,
                          Window window) {
  Score best = -infinite_score;
  for (auto root = moves.begin(); root != moves.end() && best < window.beta; ++root) {
    const int index = static_cast<int>(root - moves.begin());
    const ScoredMove move{root->move, static_cast<std::int16_t>(root->score)};
    const Depth reduction = index == 0 ? 0 : reduction_for(index, 0, plies * one_ply);
    const Score score = search_move(state, move, (plies - 1) * one_ply, reduction, window, 0);
    if (budget_->is_spent()) break;
    best = std::max(best, score);
    if (score <= window.alpha) continue;
    window.alpha = score;
    *root = {root->move, score, plies};
    std::rotate(moves.begin(), root, root + 1);
  }
  return best;
}

/// The score of `move`, with `depth` left after it. A move with a reduction must first beat alpha
/// in a null-window search at the reduced depth, and then in one at the full depth.
Score Search::search_move(const State& state, ScoredMove move, Depth depth, Depth reduction,
                          Window window, int ply) {
  const State next = state.after(move.move);
  if (is_decisive(move.score) || next.is_over()) return move.score;
  if (reduction > 0) {
    const Window null{-window.alpha - 1, -window.alpha};
    const bool stands = depth <= reduction && ply > 0;
    Score score = stands ? move.score : -search_node(next, depth - reduction, null, ply + 1);
    if (score > window.alpha) score = -search_node(next, depth, null, ply + 1);
    if (score <= window.alpha || score >= window.beta) return score;
  }
  return -search_node(next, depth, {-window.beta, -window.alpha}, ply + 1);
}

/// Once the budget is spent, the score means nothing and is not stored.
Score Search::search_node(const State& state, Depth depth, Window window, int ply) {
  if (!budget_->spend()) return 0;
  if (depth <= one_ply) return search_leaf(state, window.beta, ply);

  const std::uint64_t key = state.key();
  const search::NodeResult known = table_.probe(key, ply);
  if (settles(known, depth, window.alpha, window.beta)) return known.score;

  MoveList moves;
  evaluator_.score_moves(state, ply, infinite_score, moves);
  const Score best_eval = moves.select(0).score;
  if (is_decisive(best_eval)) return best_eval;
  moves.promote(std::bit_cast<Move>(known.move));

  search::NodeResult result{-infinite_score, Bound::Upper, depth};
  for (int index = 0; index < moves.size(); ++index) {
    const ScoredMove move = index == 0 ? moves[0] : moves.select(index);
    const Score hope = move.score + futility_margin(depth);
    if (index > 0 && hope <= window.alpha && !is_decisive(window.alpha) &&
        !is_decisive(move.score)) {
      result.score = std::max(result.score, hope);
      break;
    }
    const Depth reduction = index == 0 ? 0 : reduction_for(index, best_eval - move.score, depth);
    const Score score = search_move(state, move, depth - one_ply, reduction, window, ply);
    if (budget_->is_spent()) return 0;
    result.score = std::max(result.score, score);
    if (score <= window.alpha) continue;
    window.alpha = score;
    result.move = packed(move.move);
    result.bound = score >= window.beta ? Bound::Lower : Bound::Exact;
    if (score >= window.beta) break;
  }
  table_.store(key, ply, result);
  return result.score;
}

Score Search::search_leaf(const State& state, Score beta, int ply) {
  MoveList moves;
  evaluator_.score_moves(state, ply, beta, moves);
  return moves.select(0).score;
}

}  // namespace ttt::ultimate
