#include "engine/search/engine.hpp"

#include <cassert>

namespace ttt::search {

Choice Engine::choose(const Position& position, Style style, Random& random, Budget& budget) {
  PatternBoard board = board_of(position);
  return search_root(board, memory(), style, random, budget);
}

std::optional<Choice> Engine::iterate(const Position& position, const Iteration& iteration,
                                      Budget& budget) {
  PatternBoard board = board_of(position);
  return search_iteration(board, memory(), iteration, budget);
}

std::vector<Cell> Engine::expected_line(const Position& position, Cell first) {
  constexpr std::size_t longest = 20;
  PatternBoard board = board_of(position);
  std::vector<Cell> line;
  // After a hash collision the stored move may be illegal.
  for (Square square = square_of(first);
       square != no_square && board.empty_squares().contains(square) && line.size() < longest;) {
    line.push_back(cell_of(square));
    if (board.threat(square, board.mover()) == Threat::Five) break;
    board.play(square);
    square = board.find(board.mover(), Threat::Five);
    if (square == no_square) square = board.find(board.opponent(), Threat::Five);
    if (square == no_square) square = board.find(board.mover(), Threat::OpenFour);
    if (square == no_square) square = memory().table.probe(board.key(), 0).move;
  }
  return line;
}

SearchMemory& Engine::memory() {
  if (!memory_) memory_ = std::make_unique<SearchMemory>(table_bytes_);
  return *memory_;
}

PatternBoard Engine::board_of(const Position& position) {
  assert(position.rules().is_standard());
  if (!tables_ || tables_->shape() != position.shape()) {
    memory_.reset();
    tables_ = std::make_unique<EvalTables>(position.shape());
  }
  return {*tables_, position};
}

}  // namespace ttt::search
