#include "coach/reasons.hpp"

#include <algorithm>
#include <cstdlib>

namespace ttt::coach {
namespace {

/// A line of the winning length that a side could still fill. Its gaps are counted as if that side
/// had already marked the cell being examined.
struct OpenLine {
  Line line;
  int gaps = 0;
  Cell last_gap{};
};

std::optional<OpenLine> open_line(const Board& board, Line line, Cell taken, Mark mark) {
  if (!board.shape().contains(line.first) || !board.shape().contains(line.last())) return {};
  OpenLine open{line};
  for (int step = 0; step < line.length; ++step) {
    const Cell cell = line.at(step);
    if (cell == taken || board.at(cell) == mark) continue;
    if (board.at(cell)) return {};
    ++open.gaps;
    open.last_gap = cell;
  }
  return open;
}

std::vector<OpenLine> open_lines_through(const Board& board, Cell cell, Mark mark) {
  const int length = board.shape().line_length();
  std::vector<OpenLine> lines;
  for (const Direction direction : directions) {
    for (int back = 0; back < length; ++back) {
      const Line line{advance(cell, direction, -back), direction, length};
      if (const auto open = open_line(board, line, cell, mark)) lines.push_back(*open);
    }
  }
  return lines;
}

/// One row for each cell that `mark` could finish on thanks to `cell`.
std::vector<Row> threats_made(const Board& board, Cell cell, Mark mark) {
  std::vector<Cell> gaps;
  std::vector<Row> rows;
  for (const OpenLine& open : open_lines_through(board, cell, mark)) {
    if (open.gaps != 1 || std::ranges::count(gaps, open.last_gap) > 0) continue;
    gaps.push_back(open.last_gap);
    rows.push_back({mark, open.line});
  }
  return rows;
}

std::vector<Row> rows_finished(const Board& board, Cell cell, Mark mark) {
  std::vector<Row> rows;
  for (const Line& line : board.completed_lines(cell, mark)) rows.push_back({mark, line});
  return rows;
}

std::vector<Cell> cells_making_threats(const Board& board, Mark mark, std::size_t at_least) {
  std::vector<Cell> cells = board.empty_cells();
  std::erase_if(cells,
                [&](Cell cell) { return threats_made(board, cell, mark).size() < at_least; });
  return cells;
}

/// The sum over both sides' open lines through `cell`. Each mark on a line quadruples its weight.
int weight_of(const Board& board, Cell cell) {
  int weight = 0;
  for (const Mark mark : {Mark::X, Mark::O}) {
    for (const OpenLine& open : open_lines_through(board, cell, mark)) {
      weight += 1 << (2 * (open.line.length - 1 - open.gaps));
    }
  }
  return weight;
}

int distance_from_middle(Shape shape, Cell cell) {
  return std::abs(2 * cell.column + 1 - shape.width()) +
         std::abs(2 * cell.row + 1 - shape.height());
}

}  // namespace

std::string_view to_string(Reason reason) {
  switch (reason) {
    case Reason::Win: return "win";
    case Reason::Block: return "block";
    case Reason::Fork: return "fork";
    case Reason::ForcedWin: return "forced-win";
    case Reason::BlockFork: return "block-fork";
    case Reason::Threat: return "threat";
    case Reason::Good: return "good";
    case Reason::AvoidRow: return "avoid-row";
    case Reason::Squeeze: return "squeeze";
    case Reason::BlockerVanishes: return "blocker-vanishes";
    case Reason::RowVanishes: return "row-vanishes";
    case Reason::TakeBoard: return "take-board";
    case Reason::SaveBoard: return "save-board";
    case Reason::SafeSend: return "safe-send";
  }
  return {};
}

Explanation explain(const Position& position, Cell cell, bool is_proved_win) {
  const Board& board = position.board();
  const Mark mover = position.to_move();
  if (auto rows = rows_finished(board, cell, mover); !rows.empty()) return {Reason::Win, rows};
  if (auto rows = rows_finished(board, cell, other(mover)); !rows.empty()) {
    return {Reason::Block, rows};
  }
  const std::vector<Row> threats = threats_made(board, cell, mover);
  if (threats.size() > 1) return {Reason::Fork, threats};
  if (is_proved_win) return {Reason::ForcedWin, rows_started(board, cell, mover)};
  if (auto rows = threats_made(board, cell, other(mover)); rows.size() > 1) {
    return {Reason::BlockFork, rows};
  }
  return {threats.empty() ? Reason::Good : Reason::Threat, threats};
}

std::vector<Cell> most_instructive_first(const Position& position) {
  const Shape shape = position.shape();
  // One integer sort key for each cell. From the most significant part to the least:
  // [reason][inverted weight][distance from the middle][cell index].
  std::vector<std::int64_t> keys;
  for (const Cell cell : position.board().empty_cells()) {
    constexpr std::int64_t field = 1 << 16;
    auto key = static_cast<std::int64_t>(explain(position, cell, false).reason);
    key = key * field + field - 1 - weight_of(position.board(), cell);
    key = key * field + distance_from_middle(shape, cell);
    keys.push_back(key * Shape::max_cells + shape.index_of(cell));
  }
  std::ranges::sort(keys);
  std::vector<Cell> cells;
  cells.reserve(keys.size());
  for (const auto key : keys)
    cells.push_back(shape.cell_at(static_cast<int>(key % Shape::max_cells)));
  return cells;
}

std::vector<Cell> finishing_cells(const Board& board, Mark mark) {
  std::vector<Cell> cells = board.empty_cells();
  std::erase_if(cells, [&](Cell cell) { return !board.completes_line(cell, mark); });
  return cells;
}

std::vector<Cell> threatening_cells(const Board& board, Mark mark) {
  return cells_making_threats(board, mark, 1);
}

std::vector<Cell> forking_cells(const Board& board, Mark mark) {
  return cells_making_threats(board, mark, 2);
}

std::vector<Row> threats_of(const Board& board, Mark mark) {
  std::vector<Row> rows;
  for (const Cell cell : finishing_cells(board, mark)) {
    rows.push_back(rows_finished(board, cell, mark).front());
  }
  return rows;
}

std::vector<Row> rows_started(const Board& board, Cell cell, Mark mark) {
  std::vector<OpenLine> lines = open_lines_through(board, cell, mark);
  std::vector<Row> rows;
  while (!lines.empty() && rows.size() < 2) {
    const Line fullest = std::ranges::min_element(lines, {}, &OpenLine::gaps)->line;
    rows.push_back({mark, fullest});
    std::erase_if(lines,
                  [&](const OpenLine& open) { return open.line.direction == fullest.direction; });
  }
  return rows;
}

std::vector<Row> finished_rows(const Position& position) {
  std::vector<Row> rows;
  for (const auto& lines : {position.winning_lines(), position.losing_lines()}) {
    for (const Line& line : lines) rows.push_back({other(position.to_move()), line});
  }
  return rows;
}

Position after(Position position, Move move) {
  position.play(move);
  return position;
}

}  // namespace ttt::coach
