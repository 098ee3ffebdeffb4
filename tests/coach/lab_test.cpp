// The tree and the traces of Roboto's lab.

#include <algorithm>

#include <gtest/gtest.h>

#include "coach/game_tree.hpp"
#include "coach/lesson_checker.hpp"
#include "coach/move_trace.hpp"
#include "support/positions.hpp"

namespace ttt::coach {
namespace {

TEST(GameTree, CountsTheKnownNumbersOfGames) {
  const GameTree tree = game_tree(Position());
  EXPECT_EQ(tree.future.games(), 255'168);
  EXPECT_EQ(tree.future.x_wins, 131'184);
  EXPECT_EQ(tree.future.o_wins, 77'904);
  EXPECT_EQ(tree.future.draws, 46'080);
  EXPECT_FALSE(tree.future.winner);
}

void check_branches(const Position& position, const GameTree& tree) {
  const bool is_x = position.to_move() == Mark::X;
  int games = 0;
  for (const Branch& branch : tree.branches) {
    games += branch.future.games();
    const Value value =
        checker::fate_of(checker::Picture(position), *branch.position.last_cell(), is_x ? 'x' : 'o')
            .value;
    EXPECT_EQ(branch.future.winner == position.to_move(), value == Value::Win);
    EXPECT_EQ(!branch.future.winner, value == Value::Draw);
  }
  EXPECT_EQ(games, tree.future.games());
  EXPECT_TRUE(std::ranges::any_of(tree.branches, &Branch::is_best));
}

TEST(GameTree, EachValueIsThatOfPlainMinimaxAndTheBranchesAddUp) {
  Random random(1);
  for (int game = 0; game < 12; ++game) {
    Position position(Rules(), game % 2 == 0 ? Mark::X : Mark::O);
    position.play(random.pick(position.legal_cells()));
    while (!position.is_finished()) {
      const GameTree tree = game_tree(position);
      check_branches(position, tree);
      position = random.pick(tree.branches).position;
    }
    EXPECT_EQ(game_tree(position).future.games(), 1);
  }
}

TEST(MoveTrace, StopsAtTheStepThatEndsTheMove) {
  const auto last_step = [](std::string_view position, std::string_view cell) {
    return trace_tap(position_of(position), cell_of(cell)).steps.back();
  };
  EXPECT_EQ(last_step("b2", "b2"), MoveStep::Check);
  EXPECT_EQ(last_step("a1 b1 a2 b2", "a3"), MoveStep::Row);
  EXPECT_EQ(last_step("b2", "a1"), MoveStep::Full);
}

TEST(MoveTrace, ListsTheRulesUpToTheOneThatDecided) {
  Random random(1);
  const MoveTrace trace = trace_roboto(position_of("a1"), Level::Hard, random);
  EXPECT_EQ(trace.rules, (std::vector{Rule::Win, Rule::Block, Rule::Fork, Rule::Centre}));
  EXPECT_EQ(trace.after, position_of("a1 b2"));
}

}  // namespace
}  // namespace ttt::coach
