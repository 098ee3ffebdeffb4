#include "engine/solver/solver.hpp"

#include <fstream>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "engine/minimax.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

Value solved_value(Solver& solver, const Position& position) {
  Budget budget = Budget::unlimited();
  return solver.solve(position, budget).value;
}

Value solved_value(std::string_view position) {
  Solver solver;
  return solved_value(solver, position_of(position));
}

/// A row holds a position, its value, and every move that keeps the value.
void expect_agreement_with(const std::string& file, int rows) {
  std::ifstream in(TEST_DATA_DIR "/" + file);
  Solver solver;
  for (std::string row; std::getline(in, row); --rows) {
    const std::string text = row.substr(0, row.find('\t'));
    const Position position = position_of(text);
    Budget budget = Budget::unlimited();
    const Solution solution = solver.solve(position, budget);
    std::string keeping;
    for (const auto& [cell, value] : solver.solve_moves(position, budget)) {
      if (value == solution.value) keeping += (keeping.empty() ? "" : " ") + to_string(cell);
    }
    EXPECT_EQ(row.substr(text.size() + 1), std::string(to_string(solution.value)) + '\t' + keeping)
        << text;
    EXPECT_NE(keeping.find(to_string(solution.best)), std::string::npos) << text;
  }
  EXPECT_EQ(rows, 0);
}

TEST(Solver, AgreesWithEveryClassicPosition) { expect_agreement_with("all-3x3.tsv", 4520); }

TEST(Solver, AgreesWithAnIndependentSolverOnLargerBoards) {
  expect_agreement_with("solved.tsv", 305);
}

TEST(Solver, FindsThePublishedValuesOfEmptyBoards) {
  for (const char* board : {"3x3/3", "4x4/4", "5x4/4", "5x5/4", "5x5/5", "6x6/5", "7x7/5"}) {
    EXPECT_EQ(solved_value(board), Value::Draw) << board;
  }
  for (const char* board : {"4x3/3", "4x4/3", "6x5/4", "6x6/4"}) {
    EXPECT_EQ(solved_value(board), Value::Win) << board;
  }
}

TEST(Solver, ProvesDrawsOnLargeBoardsRegionByRegion) {
  EXPECT_EQ(solved_value("20x4/5"), Value::Draw);
  EXPECT_EQ(solved_value("5x20/6 c9 a1 c10"), Value::Draw);
}

TEST(Solver, ProvesWinsAndLossesByThreesOnLargeBoards) {
  EXPECT_EQ(solved_value("15x15/5 h8 a1 i8 o1 j9 a15 j10 o15"), Value::Win);
  EXPECT_EQ(solved_value("20x20/5 h8 a1 i8 t1 j9 a20 j10 t20 j8"), Value::Loss);
}

TEST(Solver, SeesThatAFourOutrunsTwoOpenThrees) {
  EXPECT_EQ(solved_value("15x15/5 h8 b2 i8 c2 j9 d2 j10 o15 j8"), Value::Win);
}

void expect_agreement_with_minimax(Solver& solver, const Position& position) {
  SCOPED_TRACE(to_string(position));
  Minimax minimax(position);
  Budget budget = Budget::unlimited();
  const Solution solution = solver.solve(position, budget);
  ASSERT_EQ(solution.value, minimax.value());
  ASSERT_EQ(minimax.value_of(solution.best), solution.value);

  const auto winning = solver.winning_move(position, budget);
  ASSERT_EQ(winning.has_value(), solution.value == Value::Win);
  ASSERT_TRUE(!winning || minimax.value_of(*winning) == Value::Win);

  for (const auto& [cell, value] : solver.solve_moves(position, budget)) {
    ASSERT_EQ(value, minimax.value_of(cell)) << to_string(cell);
    const auto safe = solver.safe_move(position, cell, budget);
    ASSERT_EQ(safe.has_value(), solution.value != Value::Loss);
    ASSERT_EQ(safe == cell, value != Value::Loss);
    ASSERT_TRUE(!safe || minimax.value_of(*safe) != Value::Loss);
  }
}

TEST(Solver, AgreesWithMinimaxOnRandomPositionsWithPasses) {
  Random random(soak_seed());
  std::map<Value, int> seen;
  for (const char* board : {"4x3/3", "3x5/3", "4x4/3", "4x4/4", "5x4/4", "5x5/4", "3x7/4", "6x6/4",
                            "6x6/5", "8x8/5", "7x7/6", "9x8/4", "11x11/5", "20x4/6"}) {
    // The second table is so small that nearly every entry is evicted.
    for (const std::size_t memory : {Solver::default_memory, std::size_t{1000}}) {
      Solver solver(memory);
      for (int round = 0; round < 8; ++round) {
        Position position = random_position(shape_of(board), 4 + round, random);
        expect_agreement_with_minimax(solver, position);
        position.play(pass);
        expect_agreement_with_minimax(solver, position);
        Budget budget = Budget::unlimited();
        const Solution solution = solver.solve(position, budget);
        ++seen[solution.value];
        position.play(solution.best);
        if (position.is_finished()) continue;
        expect_agreement_with_minimax(solver, position);
        ++seen[solved_value(solver, position)];
      }
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(Solver, SaysUnknownRatherThanGuessWhenTheBudgetRunsOut) {
  Random random(soak_seed());
  int unknown = 0;
  for (int round = 0; round < 30; ++round) {
    const Position position = random_position(shape_of("5x5/4"), 18, random);
    Solver unhurried;
    const Value truth = solved_value(unhurried, position);
    // What an interrupted search leaves behind must not mislead the next.
    Solver solver;
    for (int nodes = 0; nodes < 300; nodes += 1 + nodes / 4) {
      Budget budget = Budget::of_nodes(nodes);
      const Solution solution = solver.solve(position, budget);
      ASSERT_TRUE(solution.value == truth || solution.value == Value::Unknown)
          << to_string(position);
      ASSERT_FALSE(position.check(solution.best));
      if (solution.value == Value::Unknown) ++unknown;
    }
    ASSERT_EQ(solved_value(solver, position), truth) << to_string(position);
  }
  EXPECT_GT(unknown, 0);
}

TEST(Solver, StopsAtItsBudgetOnBoardsOutOfReach) {
  for (const char* board : {"8x8/5", "9x9/5", "20x20/6"}) {
    Budget budget = Budget::of_nodes(2000);
    EXPECT_EQ(Solver().solve(position_of(board), budget).value, Value::Unknown) << board;
    EXPECT_EQ(budget.nodes(), 2000) << board;
  }
}

TEST(Solver, WinsAtOnceAndBlocksWithNoBudgetAtAll) {
  Solver solver;
  Budget budget = Budget::of_nodes(0);
  const Solution win = solver.solve(position_of("9x9/5 a1 a9 b1 c9 c1 e9 d1 g9"), budget);
  EXPECT_EQ(win.value, Value::Win);
  EXPECT_EQ(win.best, cell_of("e1"));
  EXPECT_EQ(solver.solve(position_of("9x9/5 a1 a9 b1 c9 c1 e9 d1"), budget).best, cell_of("e1"));
}

TEST(Solver, ConvertsAProvedWin) {
  Random random(soak_seed());
  Solver solver;
  for (const char* start : {"6x6/4", "15x15/5 h8 a1 i8 o1 j9 a15 j10 o15"}) {
    for (int game = 0; game < 10; ++game) {
      Position position = position_of(start);
      while (!position.is_finished()) {
        Budget budget = Budget::unlimited();
        const Solution solution = solver.solve(position, budget);
        const bool attacks = position.to_move() == Mark::X;
        ASSERT_EQ(solution.value, attacks ? Value::Win : Value::Loss) << to_string(position);
        const bool strays = !attacks && random.below(3) == 0;
        position.play(strays ? random.pick(position.board().empty_cells()) : solution.best);
      }
      EXPECT_EQ(position.winner(), Mark::X);
    }
  }
}

}  // namespace
}  // namespace ttt
