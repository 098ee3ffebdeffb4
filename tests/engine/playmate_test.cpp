#include <algorithm>

#include <gtest/gtest.h>

#include "engine/roboto.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

bool wins_at_once(Position position, Cell cell) {
  const Mark mover = position.to_move();
  position.play(cell);
  return position.winner() == mover;
}

/// How many of `games` a player who taps at random wins, with the first move shared.
int wins_of_random_taps(std::string_view board, int games) {
  Roboto roboto;
  Random random(1);
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    Position position(position_of(board).rules(), game % 2 == 0 ? Mark::X : Mark::O);
    while (!position.is_over()) {
      const std::vector<Cell> legal = position.legal_cells();
      if (position.to_move() == Mark::X) {
        position.play(random.pick(legal));
        continue;
      }
      Budget budget = Budget::unlimited();
      const Cell move = roboto.choose(position, Level::Playmate, random, budget);
      const auto wins_now = [&](Cell cell) { return wins_at_once(position, cell); };
      EXPECT_TRUE(!wins_now(move) || std::ranges::all_of(legal, wins_now)) << to_string(position);
      position.play(move);
    }
    if (position.winner() == Mark::X) ++wins;
  }
  return wins;
}

TEST(Playmate, LosesMostClassicGamesToRandomTapsAndWinsOnlyWhenItMust) {
  EXPECT_GE(wins_of_random_taps("3x3", 2000), 2000 * 85 / 100);
}

TEST(Playmate, DoesTheSameInEveryOtherGame) {
  for (const char* board : {"4x4/3", "6x6", "9x9", "vanishing", "reverse", "ultimate"}) {
    EXPECT_GE(wins_of_random_taps(board, 40), 30) << board;
  }
}

TEST(Playmate, LeavesARowOpenAndPlaysNearTheLastMove) {
  Roboto roboto;
  Random random(1);
  const Position position = position_of("15x15 h8 h9 i8 i9 j8 j9 k8");
  for (int round = 0; round < 20; ++round) {
    Budget budget = Budget::unlimited();
    const Cell move = roboto.choose(position, Level::Playmate, random, budget);
    EXPECT_NE(move.row, cell_of("h8").row);
    EXPECT_LE(std::abs(move.row - cell_of("h8").row), 3);
  }
}

}  // namespace
}  // namespace ttt
