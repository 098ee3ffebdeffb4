#include "engine/search/engine.hpp"

#include <cassert>

namespace ttt::search {

Choice Engine::choose(const Position& position, Style style, Random& random, Budget& budget) {
  PatternBoard board = board_of(position);
  if (!table_) table_.emplace(table_bytes_);
  return search_root(board, *table_, style, random, budget);
}

PatternBoard Engine::board_of(const Position& position) {
  assert(position.rules().is_standard());
  if (!tables_ || tables_->shape() != position.shape()) {
    table_.reset();
    tables_ = std::make_unique<EvalTables>(position.shape());
  }
  return {*tables_, position};
}

}  // namespace ttt::search
