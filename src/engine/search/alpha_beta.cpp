#include "engine/search/alpha_beta.hpp"

#include <algorithm>

#include "engine/search/pruning.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

/// A win or a loss holds at any depth.
bool answers(const Finding& known, const Node& node) {
  if (is_win(known.score) && known.is_at_least(node.beta)) return true;
  if (is_loss(known.score) && known.is_at_most(node.alpha)) return true;
  return !node.is_principal() && known.depth >= node.depth &&
         (known.is_at_least(node.beta) || known.is_at_most(node.alpha));
}

}  // namespace

Score AlphaBeta::search(Node node) {
  if (!budget_.spend()) return 0;
  if (const auto score = evident_score(board_, node.ply)) return *score;
  if (node.ply >= max_ply) return board_.estimate();
  if (board_.best_threat(board_.waiter()) == Threat::Five) return search_block(node);
  if (node.depth <= 0) return search_leaf(node);

  // Nothing is evident, so nobody wins in fewer plies than these.
  if (win_at(node.ply + 5) <= node.alpha) return node.alpha;
  if (loss_at(node.ply + 4) >= node.beta) return node.beta;

  const Finding known = table_.probe(board_.key(), node.ply);
  if (answers(known, node)) return known.score;
  if (const auto score = try_shortcuts(node, known)) return *score;

  if (known.move == no_spot) node.depth -= pruning::novelty_reduction(node.depth);
  const Finding finding = search_moves(node, known.move);
  if (!budget_.is_spent()) table_.store(board_.key(), node.ply, finding);
  return finding.score;
}

/// A move that is forced costs no depth.
Score AlphaBeta::search_block(const Node& node) {
  const Spot block = board_.find(board_.waiter(), Threat::Five);
  table_.prefetch(board_.key_after(block));
  board_.play(block);
  const Score score = -search(node.child(node.depth));
  board_.undo();
  return score;
}

Score AlphaBeta::search_leaf(const Node& node) {
  const Finding known = table_.probe(board_.key(), node.ply);
  if (known.is_at_least(node.beta) || known.is_at_most(node.alpha)) return known.score;
  const Score estimate = board_.estimate();
  if (estimate >= node.beta) return estimate;
  return win_by_fours(board_, node.ply, budget_).value_or(estimate);
}

/// Settles the node without trying its moves, if fours win or its estimate is far from the window.
std::optional<Score> AlphaBeta::try_shortcuts(const Node& node, const Finding& known) {
  if (known.bound == Bound::None) {
    const std::optional<Score> win = win_by_fours(board_, node.ply, budget_);
    if (win && *win >= node.beta) return win;
  }
  if (node.is_principal() || is_decisive(node.beta)) return std::nullopt;

  // What an earlier search found, however shallow, is better than a bare estimate.
  Score estimate = board_.estimate();
  if (!is_decisive(known.score) && (known.is_at_least(estimate) || known.is_at_most(estimate))) {
    estimate = known.score;
  }

  if (estimate + pruning::razor_margin(node.depth) <= node.alpha) return estimate;
  if (board_.best_threat(board_.waiter()) >= Threat::FourThree) return std::nullopt;
  if (estimate - pruning::futility_margin(node.depth) >= node.beta) return estimate;
  return estimate >= node.beta ? try_pass(node) : std::nullopt;
}

/// One more mark never hurts, so if a pass reaches beta, so does some move.
std::optional<Score> AlphaBeta::try_pass(const Node& node) {
  if (node.depth < 2 * one_ply || board_.played(1) == no_spot) return std::nullopt;
  board_.pass();
  const Score score = -search(node.child(node.depth - pruning::pass_reduction(node.depth)));
  board_.undo();
  if (score < node.beta) return std::nullopt;
  return is_win(score) ? node.beta : score;
}

Finding AlphaBeta::search_moves(Node node, Spot favourite) {
  Finding best{loss_at(node.ply + 4), Bound::AtMost, node.depth};
  MovePicker moves(board_, experience_, node.ply, favourite);
  while (const auto move = moves.next()) {
    // While every move loses, even the unlikeliest is tried.
    if (!is_loss(best.score) && pruning::is_too_late(*move, node.depth)) break;
    const Score score = search_move(node, *move);
    if (budget_.is_spent()) break;
    best.score = std::max(best.score, score);
    if (score <= node.alpha) continue;

    best.move = move->spot;
    best.bound = score >= node.beta ? Bound::AtLeast : Bound::Exact;
    if (score >= node.beta) {
      learn_from_cutoff(node, moves.given());
      break;
    }
    node.alpha = score;
  }
  return best;
}

/// The last of the moves that were `tried` reached beta.
void AlphaBeta::learn_from_cutoff(const Node& node, std::span<const Spot> tried) {
  if (tried.size() == 1) return;
  const Mark mover = board_.mover();
  for (const Spot spot : tried.first(tried.size() - 1)) experience_.blame(mover, spot, node.depth);
  experience_.praise(mover, tried.back(), node.ply, node.depth);
}

Score AlphaBeta::search_move(const Node& node, const Candidate& move) {
  const Depth depth = node.depth - pruning::cost_of(board_, move.spot);
  table_.prefetch(board_.key_after(move.spot));
  board_.play(move.spot);
  Score score = 0;
  if (move.rank == 0) {
    score = -search(node.child(depth));
  } else {
    const Depth reduction =
        depth > 0 ? pruning::late_reduction(move, node.depth, node.is_principal()) : 0;
    score = -search(node.scout(depth - reduction));
    if (score > node.alpha && reduction > 0) score = -search(node.scout(depth));
    if (score > node.alpha && score < node.beta) score = -search(node.child(depth));
  }
  board_.undo();
  return score;
}

}  // namespace ttt::search
