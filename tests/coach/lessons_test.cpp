// The lessons say only what is true: every answer at every turn, against lesson_checker.hpp.
// TICTACTOE_RUNS sets the number of seeds for each lesson, and TICTACTOE_SEED the first of them.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "coach/attempt.hpp"
#include "coach/lesson_checker.hpp"
#include "coach/puzzles.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::checker {
namespace {

using coach::Attempt;
using coach::Lesson;
using coach::Puzzle;
using coach::Verdict;

bool is_attack(Lesson lesson) {
  return lesson == Lesson::Row || lesson == Lesson::Win || lesson == Lesson::Fork ||
         lesson == Lesson::OpenRow || lesson == Lesson::ForcedWin;
}

template <class Test>
Cells empty_cells_where(const Picture& picture, Test test) {
  Cells cells = picture.empty();
  std::erase_if(cells, [&](Cell cell) { return !test(cell); });
  return cells;
}

/// Whether `cell` makes three X side by side, with an empty cell at each end.
bool makes_open_three(const Picture& picture, Cell cell) {
  const Picture next = picture.with(cell, 'x');
  const Cells gaps = next.finishes('x');
  return gaps.size() == 2 && std::max(std::abs(gaps[0].column - gaps[1].column),
                                      std::abs(gaps[0].row - gaps[1].row)) == 4;
}

/// Where a learner may play who does just what the lesson's words say. The words of both languages
/// are in web/state/i18n, and say the same.
Cells cells_by_advice(Lesson lesson, const Picture& picture) {
  switch (lesson) {
    // "Tap to finish the row", and "If you can win, do it at once".
    case Lesson::Row:
    case Lesson::Win: return picture.finishes('x');
    // "They have two in a row. Get in the way".
    case Lesson::Block: return picture.finishes('o');
    // "Make two ways to win".
    case Lesson::Fork: return picture.forks('x');
    // "Take that cell first", "Don't let them get two ways to win", and "Stop it early".
    case Lesson::BlockFork:
    case Lesson::BlockOpenRow:
      return empty_cells_where(picture, [&](Cell cell) {
        return holds(picture.forks('o'), cell) || picture.with(cell, 'x').forks('o').empty();
      });
    // "Take the middle. If it is taken, take a corner".
    case Lesson::Opening:
      if (picture.at({1, 1}) == '.') return {{1, 1}};
      return empty_cells_where(picture,
                               [](Cell cell) { return cell.column != 1 && cell.row != 1; });
    // "Make three with both ends free".
    case Lesson::OpenRow:
      return empty_cells_where(picture, [&](Cell cell) { return makes_open_three(picture, cell); });
    // "Follow the hand", and "Make them block again and again": `check_right` confirms these.
    default: break;
  }
  return {};
}

/// A drawn row is one of the board's rows, and holds no mark of the other side.
void check_row(const coach::Row& row, const Picture& picture) {
  const Cells cells = row.line.cells();
  const auto is_part = [&](const Cells& known) { return std::ranges::includes(cells, known); };
  EXPECT_TRUE(std::ranges::any_of(picture.rows(), is_part));
  EXPECT_EQ(picture.count(cells, row.mark == Mark::X ? 'o' : 'x'), 0);
}

/// The rows of an attack are all that the idea finishes, or else one for each threat that it makes.
void check_rows_of_attack(const Puzzle& puzzle) {
  const Picture next = Picture(puzzle.position).with(puzzle.idea, 'x');
  Cells gaps;
  for (const coach::Row& row : puzzle.rows) {
    EXPECT_EQ(row.mark, Mark::X);
    for (const Cell cell : row.line.cells()) {
      if (next.at(cell) == '.') gaps.push_back(cell);
    }
  }
  std::ranges::sort(gaps);
  EXPECT_FALSE(puzzle.rows.empty());
  EXPECT_EQ(gaps, next.has_won('x') ? Cells{} : next.finishes('x'));
}

/// Each frame adds one mark, and its rows were open until that mark. A won game shows its row.
void check_frames(const Puzzle& puzzle, Cell answer, const Attempt& result) {
  ASSERT_FALSE(result.frames.empty());
  EXPECT_EQ(result.frames.front().position.moves().back(), answer);
  Position before = puzzle.position;
  for (const coach::Frame& frame : result.frames) {
    for (const coach::Row& row : frame.rows) check_row(row, Picture(before));
    before.play(frame.position.moves().back());
    ASSERT_EQ(frame.position, before);
  }
  const Picture end(before);
  if (end.has_won('x') || end.has_won('o')) {
    EXPECT_EQ(end.count(result.frames.back().rows.at(0).line.cells(), '.'), 0);
  }
  EXPECT_EQ(end.has_won('o'), result.verdict == Verdict::Loses);
  EXPECT_TRUE(!result.next || result.next->position == before);
}

Verdict true_verdict(Lesson lesson, Value value) {
  if (value == Value::Loss) return Verdict::Loses;
  if (value == Value::Draw) return is_attack(lesson) ? Verdict::Misses : Verdict::Right;
  return Verdict::Right;
}

/// Walks through every answer at every turn of a lesson's puzzles.
class LessonWalk {
 public:
  explicit LessonWalk(Lesson lesson) : lesson_(lesson) {}

  int answers() const { return answers_; }

  void check_puzzle(const Puzzle& puzzle, Random& random) {
    SCOPED_TRACE(to_string(puzzle.position));
    const Picture picture(puzzle.position);
    EXPECT_LT(puzzle.answers.size(), picture.empty().size());
    EXPECT_FALSE(puzzle.rows.empty());
    if (lesson_ != Lesson::Draw && lesson_ != Lesson::ForcedWin) {
      const Cells advised = cells_by_advice(lesson_, picture);
      EXPECT_TRUE(holds(advised, puzzle.idea));
      EXPECT_TRUE(std::ranges::includes(puzzle.answers, advised));
    }
    check_turn(puzzle, random);
  }

 private:
  void check_turn(const Puzzle& puzzle, Random& random) {
    const Picture picture(puzzle.position);
    ASSERT_EQ(puzzle.position.to_move(), Mark::X);
    EXPECT_TRUE(holds(puzzle.answers, puzzle.idea));
    for (const coach::Row& row : puzzle.rows) check_row(row, picture);
    if (is_attack(lesson_)) check_rows_of_attack(puzzle);
    for (const Cell cell : picture.empty()) check_answer(puzzle, cell, random);
  }

  void check_answer(const Puzzle& puzzle, Cell cell, Random& random) {
    SCOPED_TRACE(to_string(puzzle.position) + " then " + to_string(cell));
    ++answers_;
    const Picture picture(puzzle.position);
    const Value value = value_of(puzzle.position, cell);
    ASSERT_NE(value, Value::Unknown);
    const Attempt result = attempt(lesson_, puzzle, cell, random);
    ASSERT_EQ(result.verdict, true_verdict(lesson_, value));
    EXPECT_EQ(holds(puzzle.answers, cell), result.verdict == Verdict::Right);
    check_frames(puzzle, cell, result);
    if (result.verdict == Verdict::Right) {
      check_right(picture.with(cell, 'x'), result, random);
    } else if (result.verdict != Verdict::Loses) {
      // `check_turn` has confirmed that these are the rows of a winning move.
      EXPECT_EQ(result.frames.back().rows, puzzle.rows);
    }
  }

  void check_right(const Picture& answered, const Attempt& result, Random& random) {
    if (lesson_ == Lesson::ForcedWin) {
      EXPECT_NE(answered.finishes('x'), Cells{});
    }
    if (result.next) {
      check_turn(*result.next, random);
      return;
    }
    const Picture end(result.frames.back().position);
    EXPECT_EQ(end.has_won('x'), is_attack(lesson_));
    EXPECT_TRUE(lesson_ != Lesson::Draw || end.empty().empty());
  }

  Lesson lesson_;
  int answers_ = 0;
};

Puzzle puzzle_of(Lesson lesson, std::uint64_t seed) {
  Random random(seed);
  return make_puzzle(lesson, random);
}

class EveryLesson : public testing::TestWithParam<int> {
 protected:
  Lesson lesson = static_cast<Lesson>(GetParam());
  bool is_classic = lesson < Lesson::OpenRow;
};

INSTANTIATE_TEST_SUITE_P(Lesson, EveryLesson,
                         testing::Range(0, static_cast<int>(Lesson::ForcedWin) + 1));

TEST_P(EveryLesson, JudgesEveryAnswerAtEveryTurnTruly) {
  LessonWalk walk(lesson);
  for (const std::uint64_t seed : test_seeds(is_classic ? 40 : 6)) {
    Random random(seed);
    walk.check_puzzle(make_puzzle(lesson, random), random);
  }
  RecordProperty("answers", walk.answers());
}

TEST_P(EveryLesson, SetsFourDifferentBoardsEvenIfTurnedOrMirrored) {
  for (const std::uint64_t seed : test_seeds(is_classic ? 40 : 1)) {
    Random random(seed);
    std::vector<Position> earlier;
    std::set<std::string> boards;
    while (earlier.size() <= coach::max_earlier_puzzles) {
      // The same draws each time would give the same board, were it not refused.
      Random same = random;
      earlier.push_back(make_puzzle(lesson, same, earlier).position);
      boards.insert(Picture(earlier.back()).canonical());
    }
    EXPECT_EQ(boards.size(), 4U) << "seed " << seed;
  }
}

TEST(Lesson, RowHasFewMarksAndNothingToFear) {
  for (const std::uint64_t seed : test_seeds(40)) {
    const Position position = puzzle_of(Lesson::Row, seed).position;
    EXPECT_LE(position.board().mark_count(), 4);
    for (const Cell cell : Picture(position).empty()) {
      EXPECT_NE(value_of(position, cell), Value::Loss) << to_string(position);
    }
  }
}

TEST(Lesson, WinOftenTemptsWithABlock) {
  int tempting = 0;
  for (int seed = 0; seed < 60; ++seed) {
    if (!Picture(puzzle_of(Lesson::Win, seed).position).finishes('o').empty()) ++tempting;
  }
  EXPECT_GT(tempting, 30);
}

TEST(Lesson, ForcedWinTakesTwoToFourThreatsOnBothBoards) {
  std::set<int> lengths;
  std::set<int> sides;
  for (int seed = 0; seed < 12; ++seed) {
    std::optional<Puzzle> puzzle = puzzle_of(Lesson::ForcedWin, seed);
    sides.insert(puzzle->position.shape().width());
    Random random(seed);
    int threats = 0;
    for (; puzzle; ++threats) {
      puzzle = attempt(Lesson::ForcedWin, *puzzle, puzzle->idea, random).next;
    }
    lengths.insert(threats);
  }
  EXPECT_EQ(lengths, (std::set{2, 3, 4}));
  EXPECT_EQ(sides, (std::set{6, 9}));
}

Attempt attempt_at(Lesson lesson, std::string_view position, std::string_view cell) {
  Random random(1);
  return attempt(lesson, puzzle_at(lesson, position_of(position)).value(), cell_of(cell), random);
}

TEST(Lesson, ABlockThatLosesAllTheSameIsNotPraised) {
  for (const auto& [text, cell] :
       {std::pair{"6x6/4 e2 f3 e6 f5", "f6"}, {"6x6/4 b5 c6 a4 b6", "a6"}}) {
    ASSERT_EQ(value_of(position_of(text), cell_of(cell)), Value::Loss);
    const std::optional<Puzzle> puzzle = puzzle_at(Lesson::BlockOpenRow, position_of(text));
    EXPECT_FALSE(puzzle && holds(puzzle->answers, cell_of(cell))) << text;
  }
}

TEST(Lesson, ASlowWinIsNeverCalledAMiss) {
  const Position turn = position_of("9x9/5 d4 d3 e8 g9 f5 b5 d8 e9 e7 e2 g4 h9 e5 f2 e4 e6");
  ASSERT_EQ(value_of(turn, cell_of("c4")), Value::Win);
  const std::optional<Puzzle> puzzle = puzzle_at(Lesson::ForcedWin, turn);
  EXPECT_TRUE(!puzzle || holds(puzzle->answers, cell_of("c4")));
}

TEST(Lesson, ASlowerWinInTheFirstLessonIsRightAndPlaysOnUntilTheRowIsMade) {
  const Attempt result = attempt_at(Lesson::Row, "a1 c3 b1 pass", "b2");
  EXPECT_EQ(result.verdict, Verdict::Right);
  ASSERT_TRUE(result.next);
  EXPECT_TRUE(result.next->position.board().completes_line(result.next->idea, Mark::X));
}

TEST(Lesson, AWrongAnswerThatDoesNotLoseShowsTheRowThatWasMissed) {
  const Attempt result = attempt_at(Lesson::Win, "a1 a2 b1 b2", "c2");
  EXPECT_EQ(result.verdict, Verdict::Misses);
  EXPECT_EQ(result.frames.back().rows.at(0).line.cells(),
            (Cells{cell_of("a1"), cell_of("b1"), cell_of("c1")}));
}

TEST(Lesson, GivesNoPuzzleWithoutARightAnswerOrWithAnUnprovedOne) {
  EXPECT_FALSE(puzzle_at(Lesson::Fork, position_of("3x3/3")));
  EXPECT_FALSE(puzzle_at(Lesson::Draw, position_of("b2")));
  EXPECT_FALSE(puzzle_at(Lesson::Row, position_of("a1 b1 a2 b2 c3 b3")));
  EXPECT_FALSE(puzzle_at(Lesson::Row, position_of("6x6/4 a1 b1 a2 b2 a3 b3")));
  EXPECT_FALSE(puzzle_at(Lesson::BlockOpenRow, position_of("9x9/5 d4 d5 f4 e5 e6 f5")));
}

}  // namespace
}  // namespace ttt::checker
