// Roboto's lab shows the regions of this file to children, so they are kept short and plain.

#include "engine/classic.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/classic_search.hpp"

namespace ttt {
namespace {

using Cells = std::vector<Cell>;

// #region win
Cells winning_cells(const Board& board, Mark mark) {
  Cells found;
  for (const Cell cell : board.empty_cells()) {
    if (board.completes_line(cell, mark)) found.push_back(cell);
  }
  return found;
}
// #endregion

// #region block
Cells blocking_cells(const Board& board, Mark me) {
  const Mark you = other(me);
  return winning_cells(board, you);
}
// #endregion

/// The empty cells that are not among `cells`.
Cells empty_apart_from(const Board& board, const Cells& cells) {
  Cells rest = board.empty_cells();
  std::erase_if(rest, [&](Cell cell) { return std::ranges::count(cells, cell) > 0; });
  return rest;
}

// #region sometimes-block
Cells maybe_block(const Board& board, Mark me, bool heads) {
  Cells blocks = blocking_cells(board, me);
  if (heads || blocks.empty()) return blocks;
  return empty_apart_from(board, blocks);
}
// #endregion

// #region fork
Cells forking_cells(const Board& board, Mark me) {
  Cells found;
  for (const Cell cell : board.empty_cells()) {
    Board imagined = board;
    imagined.place(cell, me);
    if (winning_cells(imagined, me).size() >= 2) found.push_back(cell);
  }
  return found;
}
// #endregion

Cells those_empty(const Board& board, Cells cells) {
  std::erase_if(cells, [&](Cell cell) { return board.at(cell).has_value(); });
  return cells;
}

// #region centre
Cells free_centre(const Board& board) {
  const Cell middle{.column = 1, .row = 1};
  return those_empty(board, {middle});
}
// #endregion

// #region corner
Cells free_corners(const Board& board) {
  const Cells corners{{0, 0}, {2, 0}, {0, 2}, {2, 2}};
  return those_empty(board, corners);
}
// #endregion

// #region edge
Cells free_edges(const Board& board) {
  const Cells edges{{1, 0}, {0, 1}, {2, 1}, {1, 2}};
  return those_empty(board, edges);
}
// #endregion

// #region any
Cells any_cell(const Board& board) {
  // Roboto picks one of these by chance.
  return board.empty_cells();
}
// #endregion

Cells offered_by(Rule rule, const Position& position, bool heads) {
  const Board& board = position.board();
  const Mark me = position.to_move();
  switch (rule) {
    case Rule::Win: return winning_cells(board, me);
    case Rule::SometimesBlock: return maybe_block(board, me, heads);
    case Rule::Block: return blocking_cells(board, me);
    case Rule::Fork: return forking_cells(board, me);
    case Rule::Centre: return free_centre(board);
    case Rule::Corner: return free_corners(board);
    case Rule::Edge: return free_edges(board);
    default: return any_cell(board);
  }
}

}  // namespace

std::span<const Rule> rules_of(Level level) {
  using enum Rule;
  static constexpr std::array playmate{HoldBack, LeaveOpen, MakeRoom, NoChoice};
  static constexpr std::array beginner{Any};
  static constexpr std::array easy{Win, SometimesBlock, Any};
  static constexpr std::array medium{Win, Block, Any};
  static constexpr std::array hard{Win, Block, Fork, Centre, Corner, Edge};
  static constexpr std::array master{FastestWin, NeverLose, Trap};
  switch (level) {
    case Level::Playmate: return playmate;
    case Level::Beginner: return beginner;
    case Level::Easy: return easy;
    case Level::Medium: return medium;
    case Level::Hard: return hard;
    case Level::Master: break;
  }
  return master;
}

RuleChoice classic_choice(const Position& position, Level level, Random& random) {
  assert(position.rules().is_classic() && !position.is_finished());
  if (level == Level::Master) return classic::master_choice(classic::grid_of(position));
  if (level == Level::Playmate) return classic::playmate_choice(classic::grid_of(position));
  const bool heads = level == Level::Easy && random.coin();
  RuleChoice choice{};
  for (const Rule rule : rules_of(level)) {
    choice = {rule, offered_by(rule, position, heads)};
    if (!choice.cells.empty()) break;
  }
  return choice;
}

}  // namespace ttt
