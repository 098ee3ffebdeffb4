#include "coach/puzzles.hpp"

#include <algorithm>
#include <cassert>

#include "coach/mate_search.hpp"
#include "coach/random_board.hpp"
#include "coach/variant_lessons.hpp"

namespace ttt::coach {
namespace {

constexpr Mark x = Mark::X;
constexpr Mark o = Mark::O;

/// A candidate board that needs more solver nodes than this is rejected; the next may be easier.
constexpr std::uint64_t nodes_per_candidate = 3'000;
/// The same goes for a forced win whose right answers can lead to more positions than this.
constexpr int max_turns_to_prove = 16;

using Cells = std::vector<Cell>;

bool is_quiet(const Board& board) {
  return finishing_cells(board, x).empty() && finishing_cells(board, o).empty();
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

/// Each lesson takes a layout modulo 2, 3 or 4.
constexpr int layout_count = 12;

/// `layout` is drawn once for a puzzle and not for each candidate. Otherwise rejection sampling
/// would favour the layouts that are easiest to find.
Shape board_for(Lesson lesson, int layout) {
  if (lesson < Lesson::OpenRow) return Shape::classic();
  // On 6x6 most blocks lose all the same, and on 9x9 none can be proved to hold.
  if (lesson == Lesson::BlockOpenRow) return seven_by_seven();
  return lesson == Lesson::OpenRow || layout % 2 == 0 ? six_by_six() : nine_by_nine();
}

/// How many threats a forced win takes.
int threats_for(int layout) { return 2 + layout % 3; }

RandomBoard random_board_for(Lesson lesson, int layout, Random& random) {
  const Shape shape = board_for(lesson, layout);
  // The length of a row that, with both ends open, is one move from a fork.
  const int open_row = shape.line_length() - 2;
  RandomBoard random_board(shape, random);
  switch (lesson) {
    case Lesson::Row: return random_board.add_anywhere(x, 2).add_anywhere(o, 2);
    case Lesson::Win: return game_of(4 + random.below(3), random);
    case Lesson::Block: return game_of(3 + random.below(3), random);
    case Lesson::Fork: return game_of(4 + random.below(2), random);
    case Lesson::BlockFork: return game_of(3 + random.below(2), random);
    case Lesson::Opening:
    case Lesson::Draw: return game_of(layout % 3 == 0 ? 2 : 1, random);
    case Lesson::OpenRow:
      return balanced(
          random_board.add_in_line(x, 2).add_in_line(o, 2).add_adjacent(o, random.below(2)));
    case Lesson::BlockOpenRow:
      return balanced(random_board.add_in_line(o, open_row).add_adjacent(x, open_row));
    default: break;
  }
  random_board.add_in_blocked_line(x, open_row).add_adjacent(x, open_row + random.below(open_row));
  return balanced(random_board.add_in_line(o, open_row).add_in_line(o, open_row));
}

bool forks_are_open_rows(const Position& position) {
  return std::ranges::all_of(forking_cells(position.board(), x), [&](Cell cell) {
    const std::vector<Row> rows = threats_of(after(position, cell).board(), x);
    return rows[0].line.direction == rows[1].line.direction;
  });
}

/// Whether the marks show the lesson's idea. This needs no proofs, so it is asked first.
bool shows_idea(Lesson lesson, int layout, const Position& position, MateSearch& mate_search) {
  const Board& board = position.board();
  if (lesson > Lesson::Block && !is_quiet(board)) return false;
  if (lesson == Lesson::Draw) return true;
  if (lesson == Lesson::ForcedWin) {
    // O is about to fork, so X has no time for a quiet move.
    const int threats = threats_for(layout);
    return mate_search.threats_to_win(position, threats) == threats &&
           !forking_cells(board, o).empty();
  }
  if (advised_cells(lesson, position).empty()) return false;
  switch (lesson) {
    case Lesson::Row: return finishing_cells(board, o).empty();
    case Lesson::Win: return finishing_cells(board, o).empty() == (layout % 4 == 0);
    case Lesson::OpenRow: return forks_are_open_rows(position);
    // With no threat to delay with, every answer that leaves the row open loses directly.
    case Lesson::BlockOpenRow: return threatening_cells(board, x).empty();
    default: return true;
  }
}

/// Whether every move is proved, and every win is a threat, here and at each turn that follows a
/// right answer. `turns_left` limits the work, and so the time that a puzzle takes to make.
bool wins_only_by_threats(const Position& position, int& turns_left) {
  if (--turns_left < 0) return false;
  // A fresh solver, like the one that will judge the answer, so that it finds the same proofs.
  Solver solver = fresh_solver();
  const auto values = prove_moves(position, solver, nodes_per_candidate);
  return values && std::ranges::all_of(cells_worth(Value::Win, *values), [&](Cell cell) {
           const Position next = after(position, cell);
           const Cells blocks = finishing_cells(next.board(), x);
           if (blocks.size() != 1) return blocks.size() > 1;
           return wins_only_by_threats(after(next, blocks.front()), turns_left);
         });
}

/// Whether the proved values of the moves bear the lesson's advice out, and make some move wrong.
bool advice_holds(Lesson lesson, const Position& position) {
  if (lesson == Lesson::ForcedWin) {
    int turns_left = max_turns_to_prove;
    return wins_only_by_threats(position, turns_left);
  }
  Solver solver = fresh_solver();
  const auto values = prove_moves(position, solver, nodes_per_candidate);
  if (!values) return false;
  const Cells advised = advised_cells(lesson, position);
  const Cells winning = cells_worth(Value::Win, *values);
  const Cells safe = cells_worth(Value::Draw, *values);
  switch (lesson) {
    // The first lesson is for the youngest players, so no move loses.
    case Lesson::Row: return safe.size() == values->size() && winning.size() < safe.size();
    // No other move wins, so that every right answer shows the idea.
    case Lesson::Win:
    case Lesson::Fork:
    case Lesson::OpenRow: return winning == advised && winning.size() < values->size();
    case Lesson::BlockOpenRow: return safe == advised;
    default:
      return winning.empty() && !safe.empty() && safe.size() < values->size() &&
             std::ranges::includes(safe, advised);
  }
}

/// Whether one square board is the other, perhaps turned or mirrored.
bool is_same_board(const Board& one, const Board& other) {
  if (one.shape() != other.shape()) return false;
  const std::vector<Cell> cells = one.shape().cells();
  const int last = one.shape().width() - 1;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto matches = [&](Cell cell) {
      Cell image = (symmetry & 1) != 0 ? Cell{cell.row, cell.column} : cell;
      if ((symmetry & 2) != 0) image.column = last - image.column;
      if ((symmetry & 4) != 0) image.row = last - image.row;
      return one.at(cell) == other.at(image);
    };
    if (std::ranges::all_of(cells, matches)) return true;
  }
  return false;
}

Position find_position(Lesson lesson, std::optional<int> chosen_layout, Random& random) {
  if (const Variant game = variant_of(lesson); game != Variant::Standard)
    return find_variant_puzzle(game, random);
  const int layout = chosen_layout ? *chosen_layout : random.below(layout_count);
  MateSearch mate_search(board_for(lesson, layout));
  while (true) {
    std::optional<Position> position = random_board_for(lesson, layout, random).position(x);
    if (position && shows_idea(lesson, layout, *position, mate_search) &&
        advice_holds(lesson, *position)) {
      return std::move(*position);
    }
  }
}

Puzzle find_puzzle(Lesson lesson, std::optional<int> layout, Random& random,
                   std::span<const Position> earlier) {
  assert(earlier.size() <= max_earlier_puzzles);
  while (true) {
    const Position position = find_position(lesson, layout, random);
    const auto is_same = [&](const Position& other) {
      return is_same_board(position.board(), other.board());
    };
    if (std::ranges::any_of(earlier, is_same)) continue;
    if (auto puzzle = puzzle_at(lesson, position)) return std::move(*puzzle);
  }
}

}  // namespace

Puzzle make_puzzle(Lesson lesson, Random& random, std::span<const Position> earlier) {
  return find_puzzle(lesson, std::nullopt, random, earlier);
}

Puzzle make_forced_win(int threats, Random& random, std::span<const Position> earlier) {
  int layout = 0;
  while (board_for(Lesson::ForcedWin, layout) != six_by_six() || threats_for(layout) != threats) {
    ++layout;
  }
  return find_puzzle(Lesson::ForcedWin, layout, random, earlier);
}

}  // namespace ttt::coach
