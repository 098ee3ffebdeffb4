#include "coach/puzzles.hpp"

#include <algorithm>

#include "coach/mate_search.hpp"
#include "coach/random_board.hpp"

namespace ttt::coach {
namespace {

constexpr Mark x = Mark::X;
constexpr Mark o = Mark::O;

/// A candidate board that needs more solver nodes than this is rejected; the next may be easier.
constexpr std::uint64_t nodes_per_candidate = 3'000;

using Cells = std::vector<Cell>;

bool is_quiet(const Board& board) {
  return finishing_cells(board, x).empty() && finishing_cells(board, o).empty();
}

/// X's moves by their value.
struct Moves {
  Cells winning;
  Cells drawing;
  Cells losing;

  bool has_wrong_ones() const { return !drawing.empty() || !losing.empty(); }
  /// X cannot win, and some of its moves draw while others lose.
  bool draw_is_at_stake() const { return winning.empty() && !drawing.empty() && !losing.empty(); }
};

/// Returns nothing unless the value of every move is proved.
std::optional<Moves> prove_moves(const Position& position, Solver& solver) {
  Budget budget = Budget::of_nodes(nodes_per_candidate);
  Moves moves;
  for (const auto& [cell, value] : solver.solve_moves(position, budget)) {
    if (value == Value::Unknown) return std::nullopt;
    if (value == Value::Win) moves.winning.push_back(cell);
    if (value == Value::Draw) moves.drawing.push_back(cell);
    if (value == Value::Loss) moves.losing.push_back(cell);
  }
  return moves;
}

bool draw_is_at_stake(const Position& position, Solver& solver) {
  const auto moves = prove_moves(position, solver);
  return moves && moves->draw_is_at_stake();
}

/// Whether X wins by `cells` and in no other way, so that no slower win is called wrong.
bool wins_only_by(const Cells& cells, const Position& position, Solver& solver) {
  if (cells.empty()) return false;
  const auto moves = prove_moves(position, solver);
  return moves && moves->winning == cells && moves->has_wrong_ones();
}

/// An ordinary 3x3 game after `marks` moves, with X to move.
RandomBoard game_of(int marks, Random& random) {
  return RandomBoard(Shape::classic(), random)
      .add_anywhere(x, marks / 2)
      .add_anywhere(o, marks - marks / 2);
}

/// Adds marks for the side that has too few, so that the counts could come from an ordinary game.
RandomBoard balanced(RandomBoard random_board) {
  random_board.add_adjacent(o, random_board.count(x) - random_board.count(o));
  return random_board.add_adjacent(x, random_board.count(o) - random_board.count(x) - 1);
}

/// `variant` is drawn once for a puzzle and not for each candidate. Otherwise rejection sampling
/// would favour the variants that are easiest to find.
Shape board_for(Lesson lesson, int variant) {
  if (lesson < Lesson::OpenRow) return Shape::classic();
  return lesson == Lesson::OpenRow || variant % 2 == 0 ? six_by_six() : nine_by_nine();
}

RandomBoard random_board_for(Lesson lesson, int variant, Random& random) {
  const Shape shape = board_for(lesson, variant);
  // The length of a row that, with both ends open, is one move from a fork.
  const int open_row = shape.line_length() - 2;
  RandomBoard random_board(shape, random);
  switch (lesson) {
    case Lesson::Row: return random_board.add_anywhere(x, 2).add_anywhere(o, variant % 3);
    case Lesson::Win: return game_of(4 + random.below(3), random);
    case Lesson::Block: return game_of(3 + random.below(3), random);
    case Lesson::Fork: return game_of(4 + random.below(2), random);
    case Lesson::BlockFork: return game_of(3 + random.below(2), random);
    case Lesson::Opening: return game_of(variant % 3 == 0 ? 2 : 1, random);
    case Lesson::Draw: return game_of(1, random);
    case Lesson::OpenRow:
      return balanced(
          random_board.add_in_line(x, 2).add_in_line(o, 2).add_adjacent(o, random.below(2)));
    case Lesson::BlockOpenRow:
      return balanced(random_board.add_in_line(o, open_row).add_adjacent(x, open_row));
    case Lesson::ForcedWin: break;
  }
  random_board.add_in_blocked_line(x, open_row).add_adjacent(x, open_row + random.below(open_row));
  return balanced(random_board.add_in_line(o, open_row).add_in_line(o, open_row));
}

/// The first lesson is for the youngest players, so X can finish a row and no move loses.
bool teaches_row(const Position& position, Solver& solver) {
  const Board& board = position.board();
  if (finishing_cells(board, x).empty() || !finishing_cells(board, o).empty()) return false;
  const auto moves = prove_moves(position, solver);
  return moves && moves->losing.empty();
}

bool teaches_win(const Position& position, bool is_under_threat, Solver& solver) {
  const Board& board = position.board();
  return finishing_cells(board, o).empty() != is_under_threat &&
         wins_only_by(finishing_cells(board, x), position, solver);
}

bool teaches_open_row(const Position& position, Solver& solver) {
  const Cells forks = forking_cells(position.board(), x);
  const auto makes_open_row = [&](Cell cell) {
    const std::vector<Row> rows = explain(position, cell, true).rows;
    return rows[0].line.direction == rows[1].line.direction;
  };
  return std::ranges::all_of(forks, makes_open_row) && wins_only_by(forks, position, solver);
}

/// X must have no threat to delay with, so that every answer that leaves the row open loses
/// directly.
bool teaches_block_open_row(const Position& position, Solver& solver) {
  if (!threatening_cells(position.board(), x).empty()) return false;
  const auto puzzle = puzzle_at(Lesson::BlockOpenRow, position);
  return puzzle && std::ranges::none_of(puzzle->answers, [&](Cell cell) {
           Budget budget = Budget::of_nodes(nodes_per_candidate);
           return solver.winning_move(after(position, cell), budget).has_value();
         });
}

/// O is about to fork, so X has no time for a quiet move.
bool teaches_forced_win(const Position& position, int threats, Solver& solver,
                        MateSearch& mate_search) {
  if (mate_search.threats_to_win(position, threats) != threats ||
      forking_cells(position.board(), o).empty()) {
    return false;
  }
  const auto moves = prove_moves(position, solver);
  return moves && std::ranges::includes(threatening_cells(position.board(), x), moves->winning);
}

/// Whether `position` is a good puzzle for `lesson`.
bool teaches(Lesson lesson, int variant, const Position& position, Solver& solver,
             MateSearch& mate_search) {
  const Board& board = position.board();
  if (lesson > Lesson::Block && !is_quiet(board)) return false;
  switch (lesson) {
    case Lesson::Row: return teaches_row(position, solver);
    case Lesson::Win: return teaches_win(position, variant % 4 != 0, solver);
    case Lesson::Block:
      return !finishing_cells(board, o).empty() && draw_is_at_stake(position, solver);
    case Lesson::Fork: return wins_only_by(forking_cells(board, x), position, solver);
    case Lesson::BlockFork:
      return !forking_cells(board, o).empty() && draw_is_at_stake(position, solver);
    case Lesson::Opening:
    case Lesson::Draw: return draw_is_at_stake(position, solver);
    case Lesson::OpenRow: return teaches_open_row(position, solver);
    case Lesson::BlockOpenRow: return teaches_block_open_row(position, solver);
    case Lesson::ForcedWin: break;
  }
  return teaches_forced_win(position, 2 + variant % 3, solver, mate_search);
}

}  // namespace

Puzzle make_puzzle(Lesson lesson, Random& random) {
  const int variant = random.below(12);
  Roboto roboto = fresh_roboto();
  MateSearch mate_search(board_for(lesson, variant));
  while (true) {
    const std::optional<Position> position = random_board_for(lesson, variant, random).position(x);
    if (!position || !teaches(lesson, variant, *position, roboto.solver(), mate_search)) continue;
    if (auto puzzle = puzzle_at(lesson, *position)) return std::move(*puzzle);
  }
}

}  // namespace ttt::coach
