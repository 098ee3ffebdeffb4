#pragma once

#include <optional>
#include <span>

#include "engine/budget.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/pattern_board.hpp"
#include "engine/search/transposition_table.hpp"

namespace ttt::search {

/// The parameters of one search call: the alpha-beta window, the remaining depth, and the distance
/// from the root.
struct Node {
  Score alpha = -infinite_score;
  Score beta = infinite_score;
  Depth depth = 0;
  int ply = 0;

  /// Whether this is a principal variation (PV) node. All other nodes have a null window.
  bool is_pv() const { return beta - alpha > 1; }

  /// The node after a move, with the full window negated as in negamax.
  Node child(Depth child_depth) const { return {-beta, -alpha, child_depth, ply + 1}; }
  /// The node after a move, with a null window that only tests whether the move beats alpha.
  Node null_window(Depth child_depth) const { return {-alpha - 1, -alpha, child_depth, ply + 1}; }
};

/// Fail-soft principal variation search (PVS) with a transposition table. pruning.hpp has its
/// margins and reductions. A score that is returned after the budget is spent is invalid.
class AlphaBeta {
 public:
  AlphaBeta(PatternBoard& board, TranspositionTable& table, MoveHistory& history, Budget& budget)
      : board_(board), table_(table), history_(history), budget_(budget) {}

  /// Plays `move`, searches it and takes it back. Every move but the first is searched with a null
  /// window and a late move reduction, and searched again in full only if it beats alpha.
  Score search_move(const Node& node, const Candidate& move);

 private:
  Score search(Node node);
  Score search_block(const Node& node);
  Score quiescence(const Node& node);
  std::optional<Score> try_pruning(const Node& node, const NodeResult& stored);
  std::optional<Score> try_null_move(const Node& node);
  NodeResult search_moves(Node node, Square hash_move);
  void update_history(const Node& node, std::span<const Square> tried);

  PatternBoard& board_;
  TranspositionTable& table_;
  MoveHistory& history_;
  Budget& budget_;
};

}  // namespace ttt::search
