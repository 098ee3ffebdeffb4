#include "rules/position.hpp"

#include <cassert>

#include "rules/variants/variant_rules.hpp"

namespace ttt {

std::optional<Cell> Position::last_cell() const {
  for (std::size_t count = moves_.size(); count > 0; --count) {
    if (moves_[count - 1] != pass) return moves_[count - 1];
  }
  return std::nullopt;
}

std::optional<Cell> Position::cell_to_vanish(Mark mark) const {
  return is_finished() ? std::nullopt : variant_rules(rules_.variant()).cell_to_vanish(*this, mark);
}

std::vector<Line> Position::winning_lines() const {
  if (winner() != other(to_move())) return {};
  return variant_rules(rules_.variant()).deciding_lines(*this);
}

std::vector<Line> Position::losing_lines() const {
  if (winner() != to_move()) return {};
  return variant_rules(rules_.variant()).deciding_lines(*this);
}

bool Position::is_over() const {
  return is_finished() || variant_rules(rules_.variant()).is_drawn_early(*this);
}

std::optional<MoveError> Position::check(Move move) const {
  if (is_finished()) return MoveError::GameOver;
  if (move != pass && !shape().contains(*move)) return MoveError::OffBoard;
  if (const auto error = variant_rules(rules_.variant()).check(*this, move)) return error;
  // #region check
  const bool is_taken = move && board_.at(*move);
  if (is_taken) return MoveError::CellTaken;
  // #endregion
  return std::nullopt;
}

std::vector<Cell> Position::legal_cells() const {
  std::vector<Cell> cells = board_.empty_cells();
  std::erase_if(cells, [this](Cell cell) { return check(cell).has_value(); });
  return cells;
}

void Position::play(Move move) {
  assert(!check(move));
  if (move != pass) {
    if (const auto oldest = cell_to_vanish()) board_.erase(*oldest);
    board_.place(*move, to_move());
  }
  moves_.push_back(move);
  if (move != pass) ending_ = variant_rules(rules_.variant()).ending(*this);
}

void Position::undo() {
  assert(!moves_.empty());
  const Move move = moves_.back();
  moves_.pop_back();
  ending_.reset();
  if (move == pass) return;
  board_.erase(*move);
  if (const auto oldest = cell_to_vanish()) board_.place(*oldest, to_move());
}

}  // namespace ttt
