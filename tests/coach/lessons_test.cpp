// Puzzles, answers to them, and the examples of Roboto's rules.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "coach/attempt.hpp"
#include "coach/examples.hpp"
#include "coach/naive.hpp"
#include "coach/puzzles.hpp"
#include "support/positions.hpp"

namespace ttt::coach {
namespace {

using Cells = std::vector<Cell>;

constexpr Mark x = Mark::X;
constexpr Mark o = Mark::O;

bool holds(const Cells& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

template <class Test>
Cells cells_where(const Position& position, Test test) {
  Cells cells = position.board().empty_cells();
  std::erase_if(cells, std::not_fn(test));
  return cells;
}

Cells cells_worth(Value value, const Position& position) {
  return cells_where(position,
                     [&](Cell cell) { return naive::ending_after(position, cell).value == value; });
}

bool is_quiet(const Board& board) {
  return naive::finishes(board, x).empty() && naive::finishes(board, o).empty();
}

/// Each frame adds one mark, and its rows are true of the board or were until that mark.
void expect_valid_frames(const Position& start, Cell answer, const Attempt& result) {
  ASSERT_FALSE(result.frames.empty());
  EXPECT_EQ(result.frames.front().position.moves().back(), answer);
  Position before = start;
  for (const Frame& frame : result.frames) {
    ASSERT_EQ(frame.position, after(before, frame.position.last_cell()));
    for (const Row& row : frame.rows) EXPECT_GT(naive::gaps_in(row, before.board()), 0);
    EXPECT_TRUE(!frame.position.winner() ||
                naive::gaps_in(frame.rows.at(0), frame.position.board()) == 0);
    before = frame.position;
  }
  EXPECT_EQ(naive_winner(before.board()) == o, result.verdict == Verdict::Loses);
  EXPECT_TRUE(!result.next || result.next->position == before);
}

Attempt checked_attempt(Lesson lesson, const Puzzle& puzzle, Cell answer, Random& random) {
  SCOPED_TRACE(to_string(puzzle.position) + " then " + to_string(answer));
  Attempt result = attempt(lesson, puzzle, answer, random);
  expect_valid_frames(puzzle.position, answer, result);
  EXPECT_EQ(result.verdict == Verdict::Right, holds(puzzle.answers, answer));
  if (result.verdict == Verdict::Misses) {
    EXPECT_LE(result.frames.size(), 2U);
  }
  if (result.verdict != Verdict::Right && puzzle.position.shape() == Shape::classic()) {
    EXPECT_EQ(result.verdict == Verdict::Loses,
              naive::ending_after(puzzle.position, answer).value == Value::Loss);
  }
  return result;
}

/// Gives right answers at random until the puzzle is solved, and returns the last position.
Position solve(Lesson lesson, Puzzle puzzle, Random& random) {
  while (true) {
    Attempt result = checked_attempt(lesson, puzzle, random.pick(puzzle.answers), random);
    if (!result.next) return result.frames.back().position;
    puzzle = std::move(*result.next);
    if (lesson == Lesson::Draw) {
      EXPECT_EQ(puzzle.answers, cells_worth(Value::Draw, puzzle.position));
    }
  }
}

/// Checks what all puzzles share, and calls `check(puzzle, the position once it is solved)`.
template <class Check>
void for_puzzles_of(Lesson lesson, int seeds, Check check) {
  std::set<std::string> seen;
  for (int seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Puzzle puzzle = make_puzzle(lesson, random);
    const Position& position = puzzle.position;
    SCOPED_TRACE(to_string(position));
    seen.insert(to_string(position));
    ASSERT_EQ(position.to_move(), x);
    EXPECT_TRUE(holds(puzzle.answers, puzzle.idea));
    EXPECT_FALSE(puzzle.rows.empty());
    for (const Row& row : puzzle.rows) EXPECT_GT(naive::gaps_in(row, position.board()), 0);

    const Cells wrong =
        cells_where(position, [&](Cell cell) { return !holds(puzzle.answers, cell); });
    ASSERT_FALSE(wrong.empty());
    checked_attempt(lesson, puzzle, random.pick(wrong), random);
    check(puzzle, solve(lesson, puzzle, random));
  }
  // There are only nine first moves.
  EXPECT_GE(std::ssize(seen), lesson == Lesson::Draw ? 9 : seeds / 4);
}

TEST(Lesson, RowAsksToFinishTwoMarksWithNothingToFear) {
  for_puzzles_of(Lesson::Row, 60, [](const Puzzle& puzzle, const Position& end) {
    EXPECT_EQ(puzzle.answers, naive::finishes(puzzle.position.board(), x));
    EXPECT_LE(puzzle.position.board().mark_count(), 4);
    EXPECT_EQ(cells_worth(Value::Loss, puzzle.position), Cells{});
    EXPECT_EQ(end.winner(), x);
  });
}

TEST(Lesson, WinOftenTemptsWithABlock) {
  int tempting = 0;
  for_puzzles_of(Lesson::Win, 60, [&](const Puzzle& puzzle, const Position& end) {
    EXPECT_EQ(puzzle.answers, naive::finishes(puzzle.position.board(), x));
    EXPECT_EQ(puzzle.answers, cells_worth(Value::Win, puzzle.position));
    EXPECT_EQ(end.winner(), x);
    if (!naive::finishes(puzzle.position.board(), o).empty()) ++tempting;
  });
  EXPECT_GT(tempting, 30);
}

TEST(Lesson, BlockHasOneBlockThatSavesTheGame) {
  for_puzzles_of(Lesson::Block, 60, [](const Puzzle& puzzle, const Position& /*end*/) {
    EXPECT_EQ(puzzle.answers, naive::finishes(puzzle.position.board(), o));
    EXPECT_EQ(puzzle.answers, cells_worth(Value::Draw, puzzle.position));
    EXPECT_EQ(naive::ending_of(puzzle.position).value, Value::Draw);
  });
}

TEST(Lesson, ForkIsWonOnlyByForksAndShowsTheBlockFailing) {
  for_puzzles_of(Lesson::Fork, 60, [](const Puzzle& puzzle, const Position& end) {
    EXPECT_TRUE(is_quiet(puzzle.position.board()));
    EXPECT_EQ(puzzle.answers, naive::forks(puzzle.position.board(), x));
    EXPECT_EQ(puzzle.answers, cells_worth(Value::Win, puzzle.position));
    EXPECT_EQ(end.winner(), x);
    EXPECT_EQ(end.moves().size(), puzzle.position.moves().size() + 3);
  });
}

void expect_every_draw_is_right(const Puzzle& puzzle) {
  EXPECT_TRUE(is_quiet(puzzle.position.board()));
  EXPECT_EQ(naive::ending_of(puzzle.position).value, Value::Draw);
  EXPECT_EQ(puzzle.answers, cells_worth(Value::Draw, puzzle.position));
}

TEST(Lesson, BlockForkAcceptsEveryWayOfKeepingTheDraw) {
  for_puzzles_of(Lesson::BlockFork, 60, [](const Puzzle& puzzle, const Position& /*end*/) {
    expect_every_draw_is_right(puzzle);
    EXPECT_NE(naive::forks(puzzle.position.board(), o), Cells{});
  });
}

TEST(Lesson, OpeningAsksForAnEarlyMoveThatDoesNotLose) {
  for_puzzles_of(Lesson::Opening, 60, [](const Puzzle& puzzle, const Position& /*end*/) {
    expect_every_draw_is_right(puzzle);
    EXPECT_LE(puzzle.position.board().mark_count(), 2);
  });
}

TEST(Lesson, DrawIsPlayedToAFullBoard) {
  for_puzzles_of(Lesson::Draw, 60, [](const Puzzle& puzzle, const Position& end) {
    expect_every_draw_is_right(puzzle);
    EXPECT_TRUE(end.board().is_full());
    EXPECT_EQ(end.winner(), std::nullopt);
  });
}

TEST(Lesson, OpenRowIsWonByAThreeWithBothEndsOpen) {
  for_puzzles_of(Lesson::OpenRow, 16, [](const Puzzle& puzzle, const Position& end) {
    EXPECT_EQ(puzzle.position.shape(), shape_of("6x6/4"));
    EXPECT_TRUE(is_quiet(puzzle.position.board()));
    EXPECT_EQ(puzzle.answers, naive::forks(puzzle.position.board(), x));
    EXPECT_EQ(puzzle.rows.at(0).line.direction, puzzle.rows.at(1).line.direction);
    EXPECT_EQ(end.winner(), x);
    EXPECT_EQ(end.moves().size(), puzzle.position.moves().size() + 3);
  });
}

TEST(Lesson, BlockOpenRowIsLostInTwoByEveryWrongAnswer) {
  for_puzzles_of(Lesson::BlockOpenRow, 12, [](const Puzzle& puzzle, const Position& /*end*/) {
    const auto survives = [&](Cell cell) {
      const Position next = after(puzzle.position, cell);
      EXPECT_TRUE(is_quiet(next.board()));
      return naive::forks(next.board(), o).empty();
    };
    EXPECT_EQ(puzzle.answers, cells_where(puzzle.position, survives));
  });
}

/// The fewest threats in a row, up to `most`, that bring X to a fork by starting on `cell`.
std::optional<int> threats_from(const Position& position, Cell cell, int most) {
  Position next = after(position, cell);
  const Cells blocks = naive::finishes(next.board(), x);
  if (blocks.empty() || !naive::finishes(next.board(), o).empty()) return std::nullopt;
  if (blocks.size() > 1) return 1;
  next.play(blocks.front());
  for (int threats = 1; threats < most; ++threats) {
    for (const Cell second : next.board().empty_cells()) {
      if (threats_from(next, second, threats)) return threats + 1;
    }
  }
  return std::nullopt;
}

TEST(Lesson, ForcedWinTakesTwoToFourThreatsAndEveryRightAnswerWins) {
  std::set<int> lengths;
  for_puzzles_of(Lesson::ForcedWin, 12, [&](const Puzzle& puzzle, const Position& end) {
    EXPECT_TRUE(is_quiet(puzzle.position.board()));
    for (const Cell cell : puzzle.position.board().empty_cells()) {
      EXPECT_TRUE(holds(puzzle.answers, cell) || !threats_from(puzzle.position, cell, 4));
    }
    lengths.insert(threats_from(puzzle.position, puzzle.idea, 4).value_or(0));
    EXPECT_EQ(end.winner(), x);
  });
  EXPECT_EQ(lengths, (std::set{2, 3, 4}));
}

TEST(Lesson, GivesNoPuzzleWithoutARightAnswer) {
  EXPECT_FALSE(puzzle_at(Lesson::Fork, position_of("3x3/3")));
  EXPECT_FALSE(puzzle_at(Lesson::Draw, position_of("b2")));
  EXPECT_FALSE(puzzle_at(Lesson::Row, position_of("a1 b1 a2 b2 c3 b3")));
  EXPECT_FALSE(puzzle_at(Lesson::Row, position_of("6x6/4 a1 b1 a2 b2 a3 b3")));
  EXPECT_FALSE(puzzle_at(Lesson::BlockOpenRow, position_of("9x9/5")));
}

/// The cells that a rule allows by its definition. Nothing for Master's rules, which minimax
/// checks.
std::optional<Cells> cells_by(Rule rule, const Position& position) {
  const auto steps_from_centre = [&](int steps) {
    return cells_where(position, [=](Cell cell) {
      return std::abs(cell.column - 1) + std::abs(cell.row - 1) == steps;
    });
  };
  switch (rule) {
    case Rule::Any: return position.board().empty_cells();
    case Rule::Win: return naive::finishes(position.board(), o);
    case Rule::SometimesBlock:
    case Rule::Block: return naive::finishes(position.board(), x);
    case Rule::Fork: return naive::forks(position.board(), o);
    case Rule::Centre: return steps_from_centre(0);
    case Rule::Edge: return steps_from_centre(1);
    case Rule::Corner: return steps_from_centre(2);
    default: return std::nullopt;
  }
}

void expect_masters_rule(Rule rule, const RuleExample& example) {
  const naive::Ending best = naive::ending_of(example.position);
  for (const Cell cell : example.cells)
    EXPECT_EQ(naive::ending_after(example.position, cell), best);
  EXPECT_EQ(best.value, rule == Rule::FastestWin ? Value::Win : Value::Draw);
  // Only the rule against losing allows every move of the best value.
  EXPECT_EQ(example.cells == cells_worth(best.value, example.position), rule == Rule::NeverLose);
}

void expect_an_example(Level level, Rule rule, Random& random) {
  const RuleExample example = example_of(level, rule, random).value();
  SCOPED_TRACE(to_string(example.position));
  EXPECT_EQ(example.position.to_move(), o);
  EXPECT_TRUE(holds(example.cells, example.chosen));
  if (const auto cells = cells_by(rule, example.position)) {
    EXPECT_EQ(example.cells, cells);
  } else {
    expect_masters_rule(rule, example);
  }
  if (rule != Rule::SometimesBlock) {
    EXPECT_EQ(example.cells, classic_choice(example.position, level, random).cells);
  }
}

TEST(Example, ShowsEachRuleDecidingALevelsRealMove) {
  Random random(1);
  for (const Level level : all_levels) {
    for (const Rule rule : rules_of(level)) {
      for (int round = 0; round < 8; ++round) expect_an_example(level, rule, random);
    }
  }
  EXPECT_FALSE(example_of(Level::Beginner, Rule::Fork, random));
}

}  // namespace
}  // namespace ttt::coach
