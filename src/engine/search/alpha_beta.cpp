#include "engine/search/alpha_beta.hpp"

#include <algorithm>

#include "engine/search/pruning.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

/// Whether a stored result makes searching the node unnecessary. A win or a loss does at any depth.
bool allows_table_cutoff(const NodeResult& stored, const Node& node) {
  if (is_win(stored.score) && stored.is_at_least(node.beta)) return true;
  if (is_loss(stored.score) && stored.is_at_most(node.alpha)) return true;
  return !node.is_pv() && stored.depth >= node.depth &&
         (stored.is_at_least(node.beta) || stored.is_at_most(node.alpha));
}

}  // namespace

Score AlphaBeta::search(Node node) {
  if (!budget_.spend()) return 0;
  if (const auto score = tactical_score(board_, node.ply)) return *score;
  if (node.ply >= max_ply) return board_.evaluate();
  if (board_.best_threat(board_.opponent()) == Threat::Five) return search_block(node);
  if (node.depth <= 0) return quiescence(node);

  // Mate distance pruning: `tactical_score` has ruled out any faster win or loss.
  if (win_at(node.ply + 5) <= node.alpha) return node.alpha;
  if (loss_at(node.ply + 4) >= node.beta) return node.beta;

  const NodeResult stored = table_.probe(board_.key(), node.ply);
  if (allows_table_cutoff(stored, node)) return stored.score;
  if (const auto score = try_pruning(node, stored)) return *score;

  if (stored.move == no_square) node.depth -= pruning::internal_iterative_reduction(node.depth);
  const NodeResult result = search_moves(node, stored.move);
  if (!budget_.is_spent()) table_.store(board_.key(), node.ply, result);
  return result.score;
}

/// Plays the only move that stops a five. A forced move costs no depth.
Score AlphaBeta::search_block(const Node& node) {
  const Square block = board_.find(board_.opponent(), Threat::Five);
  table_.prefetch(board_.key_after(block));
  board_.play(block);
  const Score score = -search(node.child(node.depth));
  board_.undo();
  return score;
}

/// At the horizon: stands pat on the static evaluation, unless there is a win by continuous fours.
Score AlphaBeta::quiescence(const Node& node) {
  const NodeResult stored = table_.probe(board_.key(), node.ply);
  if (stored.is_at_least(node.beta) || stored.is_at_most(node.alpha)) return stored.score;
  const Score static_eval = board_.evaluate();
  if (static_eval >= node.beta) return static_eval;
  return vcf_score(board_, node.ply, budget_).value_or(static_eval);
}

/// Tries to get a score without the move loop: by VCF, razoring, reverse futility pruning or a null
/// move, in that order.
std::optional<Score> AlphaBeta::try_pruning(const Node& node, const NodeResult& stored) {
  if (stored.bound == Bound::None) {
    const std::optional<Score> win = vcf_score(board_, node.ply, budget_);
    if (win && *win >= node.beta) return win;
  }
  if (node.is_pv() || is_decisive(node.beta)) return std::nullopt;

  // A stored score, however shallow its search, is more accurate than the static evaluation.
  Score static_eval = board_.evaluate();
  if (!is_decisive(stored.score) &&
      (stored.is_at_least(static_eval) || stored.is_at_most(static_eval))) {
    static_eval = stored.score;
  }

  if (static_eval + pruning::razor_margin(node.depth) <= node.alpha) return static_eval;
  if (board_.best_threat(board_.opponent()) >= Threat::FourThree) return std::nullopt;
  if (static_eval - pruning::futility_margin(node.depth) >= node.beta) return static_eval;
  return static_eval >= node.beta ? try_null_move(node) : std::nullopt;
}

/// Null move pruning. An extra mark never hurts its owner, so there is no zugzwang: if a pass
/// reaches beta, so does some move.
std::optional<Score> AlphaBeta::try_null_move(const Node& node) {
  if (node.depth < 2 * one_ply || board_.played(1) == no_square) return std::nullopt;
  board_.pass();
  const Score score = -search(node.child(node.depth - pruning::null_move_reduction(node.depth)));
  board_.undo();
  if (score < node.beta) return std::nullopt;
  return is_win(score) ? node.beta : score;
}

NodeResult AlphaBeta::search_moves(Node node, Square hash_move) {
  NodeResult best{loss_at(node.ply + 4), Bound::Upper, node.depth};
  MovePicker moves(board_, history_, node.ply, hash_move);
  while (const auto move = moves.next()) {
    // Late moves are pruned only once a move has been found that does not lose.
    if (!is_loss(best.score) && pruning::prunes_late_move(*move, node.depth)) break;
    const Score score = search_move(node, *move);
    if (budget_.is_spent()) break;
    best.score = std::max(best.score, score);
    if (score <= node.alpha) continue;

    best.move = move->square;
    best.bound = score >= node.beta ? Bound::Lower : Bound::Exact;
    if (score >= node.beta) {
      update_history(node, moves.picked());
      break;
    }
    node.alpha = score;
  }
  return best;
}

/// Called after a beta cutoff, which the last move in `tried` caused.
void AlphaBeta::update_history(const Node& node, std::span<const Square> tried) {
  if (tried.size() == 1) return;
  const Mark mover = board_.mover();
  for (const Square square : tried.first(tried.size() - 1)) {
    history_.penalise(mover, square, node.depth);
  }
  history_.reward(mover, tried.back(), node.ply, node.depth);
}

Score AlphaBeta::search_move(const Node& node, const Candidate& move) {
  const Depth depth = node.depth - pruning::depth_cost(board_, move.square);
  table_.prefetch(board_.key_after(move.square));
  board_.play(move.square);
  Score score = 0;
  if (move.rank == 0) {
    score = -search(node.child(depth));
  } else {
    const Depth reduction =
        depth > 0 ? pruning::late_move_reduction(move, node.depth, node.is_pv()) : 0;
    score = -search(node.null_window(depth - reduction));
    if (score > node.alpha && reduction > 0) score = -search(node.null_window(depth));
    if (score > node.alpha && score < node.beta) score = -search(node.child(depth));
  }
  board_.undo();
  return score;
}

}  // namespace ttt::search
