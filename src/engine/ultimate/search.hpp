#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "engine/ultimate/evaluator.hpp"

namespace ttt::ultimate {

struct RootMove {
  Move move;
  Score score = 0;
  /// The plies of the search that gave `score`.
  int depth = 1;
};

/// Principal variation search with iterative deepening. A node evaluates all its moves, and those
/// scores decide both their order and how much less deeply the worse ones are searched.
class Search {
 public:
  Search(Evaluator& evaluator, std::size_t memory_bytes);

  RootMove best_move(const State& state, Budget& budget, int max_plies);

  /// Every move with an exact score, best first.
  std::vector<RootMove> all_moves(const State& state, Budget& budget, int max_plies);

  /// Starts a search, and returns the moves in order of their evaluation.
  std::vector<RootMove> start(const State& state, Budget& budget);
  /// One iteration over some of the moves that `start` gave. It brings the best to the front.
  void deepen(const State& state, std::vector<RootMove>& moves, int plies, Score expected);

  /// The best move that an earlier search found here, if the table still has it.
  std::optional<Move> remembered_move(const State& state) const;

 private:
  struct Window {
    Score alpha;
    Score beta;
  };

  Score search_root(const State& state, std::vector<RootMove>& moves, int plies, Window window);
  Score search_move(const State& state, ScoredMove move, search::Depth depth,
                    search::Depth reduction, Window window, int ply);
  Score search_node(const State& state, search::Depth depth, Window window, int ply);
  Score search_leaf(const State& state, Score beta, int ply);

  Evaluator& evaluator_;
  search::TranspositionTable table_;
  Budget* budget_ = nullptr;
};

}  // namespace ttt::ultimate
