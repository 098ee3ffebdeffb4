#include "coach/tactics.hpp"

namespace ttt::coach {

Tactics::Tactics(const Position& position) : board_(position.shape()), mover_(position.to_move()) {
  board_.set_up(position.board());
}

void Tactics::play(Move move) {
  if (move) board_.play(board_.shape().index_of(*move), mover_);
  mover_ = other(mover_);
}

std::optional<Cell> Tactics::fork() const { return fork_of(mover_); }

Value Tactics::value_of(Cell cell) {
  const int index = board_.shape().index_of(cell);
  if (board_.gaps(mover_, 1).contains(index)) return Value::Win;

  board_.play(index, mover_);
  Value value = board_.empty().any() ? Value::Unknown : Value::Draw;
  if (block() || fork_of(other(mover_))) {
    value = Value::Loss;
  } else if (board_.gaps(mover_, 1).has_several()) {
    value = Value::Win;
  }
  board_.undo(index);
  return value;
}

Solution Tactics::solve() {
  if (const auto cell = win()) return {Value::Win, *cell};
  if (const auto cell = block()) return {value_of(*cell), *cell};
  if (const auto cell = fork()) return {Value::Win, *cell};
  return {};
}

std::optional<Cell> Tactics::finishing_cell(Mark mark) const {
  const solver::CellSet cells = board_.gaps(mark, 1);
  if (!cells.any()) return std::nullopt;
  return board_.shape().cell_at(cells.first());
}

std::optional<Cell> Tactics::fork_of(Mark mark) const {
  // A fork comes too late unless it also blocks the other side's threat.
  const solver::CellSet blocks = board_.gaps(other(mark), 1);
  if (blocks.has_several()) return std::nullopt;
  for (const int cell : blocks.any() ? blocks : board_.gaps(mark, 2)) {
    if (board_.gaps_beside(cell, mark, 2).has_several()) return board_.shape().cell_at(cell);
  }
  return std::nullopt;
}

}  // namespace ttt::coach
