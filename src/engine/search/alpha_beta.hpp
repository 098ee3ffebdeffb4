#pragma once

#include <optional>
#include <span>

#include "engine/budget.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/pattern_board.hpp"
#include "engine/search/transposition_table.hpp"

namespace ttt::search {

/// The question put to a position: what is its score, if that lies between alpha and beta?
struct Node {
  Score alpha = -infinite_score;
  Score beta = infinite_score;
  Depth depth = 0;
  int ply = 0;

  /// Only nodes on the principal variation ask for more than a yes or a no.
  bool is_pv() const { return beta - alpha > 1; }

  /// The same question, put to the other side a move later.
  Node child(Depth child_depth) const { return {-beta, -alpha, child_depth, ply + 1}; }
  /// Asks the other side only whether the move scores more than alpha.
  Node null_window(Depth child_depth) const { return {-alpha - 1, -alpha, child_depth, ply + 1}; }
};

/// Principal variation search with a transposition table. Once the budget is spent, scores mean
/// nothing.
class AlphaBeta {
 public:
  AlphaBeta(PatternBoard& board, TranspositionTable& table, Budget& budget)
      : board_(board), table_(table), budget_(budget) {}

  /// The score of one move in the board's position. All but the first are searched cheaply, and in
  /// full only if they then beat alpha.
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
  Budget& budget_;
  MoveHistory history_;
};

}  // namespace ttt::search
