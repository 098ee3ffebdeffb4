// Each example of Roboto's rules shows what its words say, by lesson_checker.hpp.

#include "coach/examples.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "coach/lesson_checker.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::checker {
namespace {

using coach::RuleExample;

Cells cells_of_value(Value value, const Picture& picture, char mover) {
  Cells cells = picture.empty();
  std::erase_if(cells, [&](Cell cell) { return fate_of(picture, cell, mover).value != value; });
  return cells;
}

Cells steps_from_middle(int steps, const Picture& picture) {
  Cells cells = picture.empty();
  std::erase_if(cells, [&](Cell cell) {
    return std::abs(cell.column - 1) + std::abs(cell.row - 1) != steps;
  });
  return cells;
}

/// The badges are on all the cells of this value, each with its true number.
void check_badges(const std::vector<coach::Outcome>& badges, Value value, const Picture& picture,
                  char mover) {
  Cells cells;
  for (const coach::Outcome& badge : badges) {
    cells.push_back(badge.cell);
    EXPECT_EQ(badge.value, value);
    EXPECT_EQ(badge.moves.value_or(0), fate_of(picture, badge.cell, mover).marks);
  }
  EXPECT_NE(cells, Cells{});
  EXPECT_EQ(cells, cells_of_value(value, picture, mover));
}

/// Each drawn row goes through `cell`, and holds at least `marks` of `mark`'s and no other.
void check_drawn(const RuleExample& example, Cell cell, char mark, int marks) {
  const Picture picture(example.position);
  std::set<Cells> expected;
  for (const Cells& row : picture.rows()) {
    const int own = picture.count(row, mark);
    if (holds(row, cell) && own >= marks && own + picture.count(row, '.') == 3)
      expected.insert(row);
  }
  std::set<Cells> drawn;
  for (const coach::Row& row : example.rows) {
    EXPECT_EQ(row.mark, mark == 'x' ? Mark::X : Mark::O);
    drawn.insert(row.line.cells());
  }
  EXPECT_FALSE(drawn.empty());
  EXPECT_TRUE(std::ranges::includes(expected, drawn));
}

void check_block(const RuleExample& example, const Picture& picture) {
  const Cells blocks = picture.finishes('x');
  ASSERT_EQ(blocks.size(), 1U);
  check_drawn(example, blocks.front(), 'x', 2);
  Cells others = picture.empty();
  std::erase(others, blocks.front());
  EXPECT_EQ(example.cells, example.overlooks ? others : blocks);
}

void check_fastest_win(const RuleExample& example, const Picture& picture) {
  check_badges(example.outcomes, Value::Win, picture, 'o');
  const int fewest = fate_of(picture, example.chosen, 'o').marks;
  for (const coach::Outcome& win : example.outcomes) {
    EXPECT_EQ(win.moves > fewest, !holds(example.cells, win.cell));
    EXPECT_GE(win.moves, fewest);
  }
  EXPECT_TRUE(std::ranges::includes(cells_of_value(Value::Win, picture, 'o'), example.cells));
  EXPECT_GT(example.outcomes.size(), example.cells.size());
}

void check_trap(const RuleExample& example, const Picture& picture) {
  check_badges(example.outcomes, Value::Draw, picture, 'o');
  EXPECT_TRUE(std::ranges::includes(cells_of_value(Value::Draw, picture, 'o'), example.cells));
  EXPECT_GT(example.outcomes.size(), example.cells.size());
  const Picture next = picture.with(example.chosen, 'o');
  EXPECT_EQ(next.finishes('o'), Cells{});
  check_badges(example.slips, Value::Loss, next, 'x');
  EXPECT_GT(example.slips.size(), 1U);
}

/// `mark` could finish a row, which is drawn, and Playmate plays elsewhere.
void check_left_open(const RuleExample& example, const Picture& picture, char mark) {
  const Cells gaps = picture.finishes(mark);
  ASSERT_FALSE(gaps.empty());
  EXPECT_FALSE(example.rows.empty());
  for (const Cell gap : gaps) EXPECT_FALSE(holds(example.cells, gap));
  for (const coach::Row& row : example.rows) EXPECT_EQ(picture.count(row.line.cells(), mark), 2);
}

void check_example(Rule rule, const RuleExample& example) {
  const Picture picture(example.position);
  EXPECT_EQ(example.position.to_move(), Mark::O);
  EXPECT_TRUE(holds(example.cells, example.chosen));
  EXPECT_TRUE(!example.overlooks || rule == Rule::SometimesBlock);
  switch (rule) {
    case Rule::Any: EXPECT_EQ(example.cells, picture.empty()); break;
    case Rule::Win:
      EXPECT_EQ(example.cells, picture.finishes('o'));
      check_drawn(example, example.chosen, 'o', 2);
      break;
    case Rule::SometimesBlock:
    case Rule::Block: check_block(example, picture); break;
    case Rule::Fork:
      EXPECT_EQ(example.cells, picture.forks('o'));
      EXPECT_GE(example.rows.size(), 2U);
      check_drawn(example, example.chosen, 'o', 1);
      break;
    case Rule::Centre:
    case Rule::Corner:
      EXPECT_EQ(example.cells, steps_from_middle(rule == Rule::Centre ? 0 : 2, picture));
      EXPECT_EQ(example.rows.size(), rule == Rule::Centre ? 4U : 3U);
      check_drawn(example, example.chosen, 'o', 0);
      break;
    case Rule::Edge:
      EXPECT_EQ(example.cells, steps_from_middle(1, picture));
      EXPECT_EQ(example.cells, picture.empty());
      break;
    case Rule::FastestWin: check_fastest_win(example, picture); break;
    case Rule::NeverLose:
      EXPECT_EQ(example.cells, cells_of_value(Value::Draw, picture, 'o'));
      check_badges(example.outcomes, Value::Loss, picture, 'o');
      break;
    case Rule::Trap: check_trap(example, picture); break;
    case Rule::HoldBack: check_left_open(example, picture, 'o'); break;
    case Rule::LeaveOpen: check_left_open(example, picture, 'x'); break;
    case Rule::MakeRoom:
      EXPECT_GT(example.rows.size(), 1U);
      for (const coach::Row& row : example.rows) {
        const Picture next = picture.with(example.chosen, 'o');
        EXPECT_TRUE(next.count(row.line.cells(), 'x') > 0 &&
                    next.count(row.line.cells(), 'o') == 0);
      }
      break;
    case Rule::NoChoice:
      EXPECT_EQ(picture.empty(), picture.finishes('o'));
      check_drawn(example, example.chosen, 'o', 2);
      break;
  }
}

TEST(Example, EveryRuleOfEveryLevelShowsWhatItsWordsSay) {
  for (const std::uint64_t seed : test_seeds(20)) {
    Random random(seed);
    for (const Level level : levels_by_strength) {
      for (const Rule rule : rules_of(level)) {
        const RuleExample example = coach::example_of(level, rule, random).value();
        SCOPED_TRACE(to_string(example.position));
        check_example(rule, example);
        if (rule == Rule::SometimesBlock) continue;
        EXPECT_EQ(example.cells, classic_choice(example.position, level, random).cells);
      }
    }
  }
}

TEST(Example, EasyOverlooksTheRowHalfOfTheTime) {
  Random random(1);
  int overlooked = 0;
  for (int round = 0; round < 400; ++round) {
    if (coach::example_of(Level::Easy, Rule::SometimesBlock, random)->overlooks) ++overlooked;
  }
  EXPECT_NEAR(overlooked, 200, 30);
}

TEST(Example, NoneIsGivenOfARuleThatTheLevelLacks) {
  Random random(1);
  EXPECT_FALSE(coach::example_of(Level::Beginner, Rule::Fork, random));
}

}  // namespace
}  // namespace ttt::checker
