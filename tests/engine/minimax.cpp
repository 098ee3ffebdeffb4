#include "engine/minimax.hpp"

#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

namespace ttt {
namespace {

Value value_of_score(int score) {
  if (score == 0) return Value::Draw;
  return score > 0 ? Value::Win : Value::Loss;
}

bool makes_four(Board& board, Cell cell, Mark mark) {
  board.place(cell, mark);
  bool threatens = false;
  for (const Direction direction : directions) {
    for (int step = 1 - board.shape().line_length(); step < board.shape().line_length(); ++step) {
      const Cell gap = advance(cell, direction, step);
      threatens = threatens || (board.shape().contains(gap) && !board.at(gap) &&
                                board.completes_line(gap, mark));
    }
  }
  board.erase(cell);
  return threatens;
}

/// The first of `cells` that makes no line for `mark` nor, if `is_quiet`, a four.
Move first_harmless(Board board, const std::vector<Cell>& cells, Mark mark, bool is_quiet) {
  for (const Cell cell : cells) {
    if (board.at(cell) || board.completes_line(cell, mark)) continue;
    if (!is_quiet || !makes_four(board, cell, mark)) return cell;
  }
  return pass;
}

}  // namespace

std::uint64_t soak_seed() {
  return GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1;
}

Position random_position(Shape shape, int empty_cells, Random& random) {
  std::vector<Cell> cells = shape.cells();
  for (int index = 1; index < std::ssize(cells); ++index) {
    std::swap(cells[index], cells[random.below(index + 1)]);
  }
  Position position(shape, random.coin() ? Mark::X : Mark::O);
  for (int refusals = 0; shape.cell_count() - position.board().mark_count() > empty_cells;) {
    if (refusals == 4) return random_position(shape, empty_cells, random);
    if (random.below(8) == 0) position.play(pass);
    const Move move = first_harmless(position.board(), cells, position.to_move(), refusals < 2);
    refusals = move == pass ? refusals + 1 : 0;
    position.play(move);
  }
  return position;
}

Minimax::Minimax(const Position& start)
    : board_(start.board()), first_(start.to_move()), cells_(board_.empty_cells()) {}

Value Minimax::value_of(Cell cell) {
  const auto index = std::ranges::find(cells_, cell) - cells_.begin();
  return value_of_score(score_of(static_cast<int>(index), 0, 0, first_));
}

Value Minimax::value() { return value_of_score(score(0, 0, first_)); }

int Minimax::score(std::uint32_t mine, std::uint32_t theirs, Mark mover) {
  if (board_.is_full()) return 0;
  int best = -1;
  for (int index = 0; index < std::ssize(cells_) && best < 1; ++index) {
    if (!board_.at(cells_[index])) best = std::max(best, score_of(index, mine, theirs, mover));
  }
  return best;
}

int Minimax::score_of(int index, std::uint32_t mine, std::uint32_t theirs, Mark mover) {
  const std::uint32_t next_mine = theirs;
  const std::uint32_t next_theirs = mine | 1U << index;
  const std::uint64_t key = std::uint64_t{next_mine} << 32 | next_theirs;
  if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
  if (board_.completes_line(cells_[index], mover)) return scores_[key] = 1;
  board_.place(cells_[index], mover);
  const int reply = score(next_mine, next_theirs, other(mover));
  board_.erase(cells_[index]);
  return scores_[key] = -reply;
}

}  // namespace ttt
