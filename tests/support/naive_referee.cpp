#include "support/naive_referee.hpp"

#include <algorithm>
#include <deque>

namespace ttt {
namespace {

using Marks = std::map<Cell, Mark>;

/// Whoever has `length` marks in a row, in any of the eight directions.
std::optional<Mark> row_maker(const Marks& marks, int length) {
  for (const auto& [start, mark] : marks) {
    for (const int across : {-1, 0, 1}) {
      for (const int down : {-1, 0, 1}) {
        int count = 0;
        for (int step = 0; step < length; ++step) {
          const auto found = marks.find({start.column + step * across, start.row + step * down});
          if (found != marks.end() && found->second == mark) ++count;
        }
        if ((across != 0 || down != 0) && count == length) return mark;
      }
    }
  }
  return std::nullopt;
}

Marks marks_of(const Position& position) {
  std::map<Mark, std::deque<Cell>> cells;
  Mark mover = position.first();
  for (const Move move : position.moves()) {
    if (move) cells[mover].push_back(*move);
    if (position.rules().variant() == Variant::Vanishing && cells[mover].size() == 4) {
      cells[mover].pop_front();
    }
    mover = other(mover);
  }
  Marks marks;
  for (const auto& [mark, own] : cells) {
    for (const Cell cell : own) marks[cell] = mark;
  }
  return marks;
}

/// Neither mark would make a row even if it were given every empty cell.
bool is_blocked(const NaiveVerdict& verdict, int length) {
  return std::ranges::none_of(std::vector{Mark::X, Mark::O}, [&](Mark mark) {
    Marks filled = verdict.marks;
    for (const Cell cell : verdict.legal_cells) filled[cell] = mark;
    return row_maker(filled, length).has_value();
  });
}

void judge_ultimate(const Position& position, NaiveVerdict& verdict) {
  const auto board_of = [](Cell cell) { return Cell{cell.column / 3, cell.row / 3}; };
  std::map<Cell, Marks> small;
  for (const auto& [cell, mark] : verdict.marks) small[board_of(cell)][cell] = mark;
  Marks large;
  for (const auto& [board, marks] : small) {
    if (const auto winner = row_maker(marks, 3)) large[board] = *winner;
  }

  std::vector<Cell>& cells = verdict.legal_cells;
  std::erase_if(cells, [&](Cell cell) { return large.contains(board_of(cell)); });
  verdict.winner = row_maker(large, 3);
  if (!verdict.winner && cells.empty()) {
    int lead = 0;
    for (const auto& [board, mark] : large) lead += mark == Mark::X ? 1 : -1;
    if (lead != 0) verdict.winner = lead > 0 ? Mark::X : Mark::O;
  }

  if (position.moves().empty()) return;
  const Cell last = *position.moves().back();
  std::vector<Cell> sent = cells;
  std::erase_if(sent,
                [&](Cell cell) { return board_of(cell) != Cell{last.column % 3, last.row % 3}; });
  if (!sent.empty()) cells = sent;
}

}  // namespace

NaiveVerdict naive_verdict(const Position& position) {
  const Variant variant = position.rules().variant();
  const Shape shape = position.shape();
  NaiveVerdict verdict;
  verdict.marks = marks_of(position);
  verdict.legal_cells = shape.cells();
  std::erase_if(verdict.legal_cells, [&](Cell cell) { return verdict.marks.contains(cell); });

  if (variant == Variant::Ultimate) {
    judge_ultimate(position, verdict);
  } else if (const auto maker = row_maker(verdict.marks, shape.line_length())) {
    verdict.winner = variant == Variant::Reverse ? other(*maker) : *maker;
  }
  if (verdict.winner) verdict.legal_cells.clear();

  const bool is_large = variant == Variant::Standard && shape.cell_count() > 9;
  verdict.is_over = verdict.legal_cells.empty() ||
                    (is_large && is_blocked(verdict, shape.line_length())) ||
                    (variant == Variant::Vanishing && position.moves().size() >= 100);
  return verdict;
}

}  // namespace ttt
