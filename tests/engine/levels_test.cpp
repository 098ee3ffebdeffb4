#include <algorithm>
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include "engine/roboto.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

constexpr std::size_t memory_bytes = std::size_t{4} << 20;

class Levels : public testing::Test {
 protected:
  Cell choose(const Position& position, Level level, std::uint64_t nodes = 2000) {
    Budget budget = Budget::of_nodes(nodes);
    const Cell cell = roboto.choose(position, level, random, budget);
    nodes_used = budget.nodes();
    return cell;
  }

  /// In how many of a hundred tries `level` plays one of `cells`.
  int percent_on(const std::set<std::string>& cells, const char* position, Level level) {
    int hits = 0;
    for (int tries = 0; tries < 100; ++tries) {
      hits += cells.contains(to_string(choose(position_of(position), level))) ? 1 : 0;
    }
    return hits;
  }

  Position play_game(Shape shape, Level x, Level o) {
    Position position(shape);
    while (!position.is_finished())
      position.play(choose(position, position.to_move() == Mark::X ? x : o));
    return position;
  }

  Roboto roboto{memory_bytes};
  Random random{1};
  std::uint64_t nodes_used = 0;
};

TEST_F(Levels, EachGivesALegalMoveInAnyPositionHoweverSmallTheBudget) {
  for (const char* name :
       {"3x4/3", "20x3/3", "4x4/4", "3x7/5", "6x6/4", "6x6/6", "20x20/3", "20x20/6"}) {
    for (Position position(shape_of(name)); !position.is_finished();) {
      for (const Level level : levels_by_strength) {
        const Cell cell = choose(position, level, random.coin() ? 0 : 200);
        ASSERT_FALSE(position.check(cell)) << to_string(level) << " in " << to_string(position);
      }
      position.play(random.below(4) == 0 ? pass : Move(choose(position, Level::Beginner)));
    }
  }
}

TEST_F(Levels, BeginnerPlaysAnyCellNextToAMark) {
  std::set<std::string> cells;
  for (int tries = 0; tries < 100; ++tries)
    cells.insert(to_string(choose(position_of("9x9/5 a1 i5"), Level::Beginner)));
  EXPECT_EQ(cells, (std::set<std::string>{"b1", "a2", "b2", "h4", "i4", "h5", "h6", "i6"}));
}

TEST_F(Levels, AllButBeginnerPreferAWinToABlock) {
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Master}) {
    EXPECT_EQ(percent_on({"e1"}, "9x9/5 a1 a9 b1 b9 c1 c9 d1 d9", level), 100);
  }
}

TEST_F(Levels, EasyBlocksAboutHalfOfTheTimeAndHigherLevelsAlways) {
  const char* four = "9x9/5 a1 a9 b1 c9 c1 e9 d1";
  EXPECT_NEAR(percent_on({"e1"}, four, Level::Easy), 50, 15);
  for (const Level level : {Level::Medium, Level::Hard, Level::Master}) {
    EXPECT_EQ(percent_on({"e1"}, four, level), 100);
  }
}

TEST_F(Levels, MasterBlocksOneThreatOnEveryBoardLostOrNot) {
  int lost = 0;
  for (const char* name : {"3x4/3", "4x4/3", "4x4/4", "5x5/4", "6x6/4", "20x3/3", "9x9/5"}) {
    for (int game = 0; game < 30; ++game) {
      for (Position position(shape_of(name)); !position.is_finished();) {
        const auto finishing = [&](Mark mark) {
          std::vector<Cell> cells = position.board().empty_cells();
          std::erase_if(cells,
                        [&](Cell cell) { return !position.board().completes_line(cell, mark); });
          return cells;
        };
        const std::vector<Cell> blocks = finishing(other(position.to_move()));
        if (!blocks.empty() && finishing(position.to_move()).empty()) {
          const Cell cell = choose(position, Level::Master, random.coin() ? 0 : 200);
          EXPECT_EQ(std::ranges::count(blocks, cell), 1) << to_string(position);
          lost += blocks.size() > 1 ? 1 : 0;
        }
        position.play(choose(position, Level::Beginner));
      }
    }
  }
  EXPECT_GT(lost, 50);
}

TEST_F(Levels, MediumNoticesMostOpenRowsAndHardAllOfThem) {
  const char* open_three = "9x9/5 d5 a1 e5 i9 f5";
  EXPECT_NEAR(percent_on({"c5", "g5"}, open_three, Level::Medium), 75, 15);
  EXPECT_EQ(percent_on({"c5", "g5"}, open_three, Level::Hard), 100);
}

TEST_F(Levels, EachBeatsTheOneBelow) {
  constexpr int pairs = 5;
  for (std::size_t i = 1; i < all_levels.size(); ++i) {
    int wins = 0;
    for (int pair = 0; pair < pairs; ++pair) {
      const Shape shape = shape_of("15x15/5");
      wins += play_game(shape, all_levels[i], all_levels[i - 1]).winner() == Mark::X ? 1 : 0;
      wins += play_game(shape, all_levels[i - 1], all_levels[i]).winner() == Mark::O ? 1 : 0;
    }
    EXPECT_GT(wins, 2 * pairs * 65 / 100) << to_string(all_levels[i]);
  }
}

TEST_F(Levels, ASeedGivesTheSameGameAgainAndAnotherSeedAnotherGame) {
  for (const Level level : all_levels) {
    const auto game = [&](std::uint64_t seed) {
      roboto = Roboto(memory_bytes);
      random = Random(seed);
      return play_game(shape_of("9x9/5"), level, Level::Medium);
    };
    const Position first = game(7);
    EXPECT_EQ(game(7), first);
    EXPECT_NE(game(8), first);
  }
}

TEST_F(Levels, MasterVariesItsFirstMoveAndItsFirstReply) {
  for (const char* start : {"15x15/5", "15x15/5 h8"}) {
    std::set<Cell> cells;
    for (int tries = 0; tries < 12; ++tries)
      cells.insert(choose(position_of(start), Level::Master));
    EXPECT_GE(cells.size(), 3) << start;
  }
}

TEST_F(Levels, MasterAnswersAtOnceWhenTheMoveIsForcedOrWins) {
  for (const char* position :
       {"15x15/5 a1 a9 b1 c9 c1 e9 d1", "15x15/5 h8 a1 i8 o1 j8 a15", "6x6/4 a1 f6 b1 f4 c1"}) {
    choose(position_of(position), Level::Master, 1'000'000);
    EXPECT_LT(nodes_used, 5000) << position;
  }
}

/// What perfect play from `position`, which may be finished, would bring `mark`.
Value value_for(Mark mark, const Position& position, Solver& solver) {
  if (position.winner()) return position.winner() == mark ? Value::Win : Value::Loss;
  if (position.is_finished()) return Value::Draw;
  Budget budget = Budget::unlimited();
  const Value value = solver.solve(position, budget).value;
  if (position.to_move() == mark || value == Value::Draw) return value;
  return value == Value::Win ? Value::Loss : Value::Win;
}

// The claim rests on two things: perfect play does not lose from the empty board, and Master plays
// perfectly there even with no budget at all, as on the slowest of devices.
TEST_F(Levels, WhereMasterIsCalledUnbeatableItKeepsTheValueWithNoBudget) {
  roboto = Roboto(0);
  Solver solver;
  int claims = 0;
  for (const Shape shape : all_shapes()) {
    for (const Mark master : {Mark::X, Mark::O}) {
      if (!master_is_unbeatable(shape, master == Mark::X)) continue;
      ++claims;
      Position position(shape);
      ASSERT_NE(value_for(master, position, solver), Value::Loss) << to_string(shape);
      while (!position.is_finished()) {
        if (position.to_move() != master) {
          position.play(random.below(10) == 0 ? pass : Move(choose(position, Level::Hard)));
          continue;
        }
        const Value before = value_for(master, position, solver);
        position.play(choose(position, Level::Master, 0));
        ASSERT_EQ(value_for(master, position, solver), before) << to_string(position);
      }
    }
  }
  EXPECT_GT(claims, 50);
}

TEST_F(Levels, MasterWinsSixBySixMovingFirstWhateverTheReply) {
  for (const Cell reply : shape_of("6x6/4").cells()) {
    Position position(shape_of("6x6/4"));
    position.play(choose(position, Level::Master, 0));
    position.play(position.check(reply) ? pass : Move(reply));
    while (!position.is_finished()) {
      position.play(
          choose(position, position.to_move() == Mark::X ? Level::Master : Level::Hard, 100));
    }
    EXPECT_EQ(position.winner(), Mark::X) << to_string(position);
  }
}

TEST_F(Levels, MasterKeepsToItsBudget) {
  for (const char* position : {"7x7/5 d4", "15x15/5 h8 i7 f6", "20x20/6 j10"}) {
    choose(position_of(position), Level::Master, 3000);
    EXPECT_LT(nodes_used, 3100) << position;
  }
}

}  // namespace
}  // namespace ttt
