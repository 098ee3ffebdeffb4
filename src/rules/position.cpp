#include "rules/position.hpp"

#include <cassert>

namespace ttt {

std::optional<Cell> Position::last_cell() const {
  for (std::size_t count = moves_.size(); count > 0; --count) {
    if (moves_[count - 1] != pass) return moves_[count - 1];
  }
  return std::nullopt;
}

std::vector<Line> Position::winning_lines() const {
  if (!winner_) return {};
  return board_.completed_lines(*moves_.back(), *winner_);
}

std::optional<MoveError> Position::check(Move move) const {
  if (is_finished()) return MoveError::GameOver;
  if (move == pass) return std::nullopt;
  if (!shape().contains(*move)) return MoveError::OffBoard;
  if (board_.at(*move)) return MoveError::CellTaken;
  return std::nullopt;
}

void Position::play(Move move) {
  assert(!check(move));
  if (move != pass) {
    const Mark mark = to_move();
    board_.place(*move, mark);
    if (board_.completes_line(*move, mark)) winner_ = mark;
  }
  moves_.push_back(move);
}

void Position::undo() {
  assert(!moves_.empty());
  if (moves_.back() != pass) board_.erase(*moves_.back());
  moves_.pop_back();
  winner_.reset();
}

}  // namespace ttt
