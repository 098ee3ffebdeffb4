#include "rules/position.hpp"

#include <set>
#include <string>

#include <gtest/gtest.h>

#include "rules/random.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

struct GameTreeCounts {
  std::set<std::string> boards;
  int games = 0;
  int won_by_x = 0;
  int won_by_o = 0;
};

void explore(Position& position, GameTreeCounts& counts) {
  std::string board;
  for (const Cell cell : position.shape().cells()) {
    const auto mark = position.board().at(cell);
    board += mark ? to_string(*mark) : ".";
  }
  counts.boards.insert(board);
  if (position.is_finished()) {
    ++counts.games;
    counts.won_by_x += position.winner() == Mark::X ? 1 : 0;
    counts.won_by_o += position.winner() == Mark::O ? 1 : 0;
    return;
  }
  for (const Cell cell : position.board().empty_cells()) {
    position.play(cell);
    explore(position, counts);
    position.undo();
  }
}

TEST(Position, TheClassicBoardHasItsKnownNumberOfPositionsAndGames) {
  Position position;
  GameTreeCounts counts;
  explore(position, counts);
  EXPECT_EQ(counts.boards.size(), 5'478U);
  EXPECT_EQ(counts.games, 255'168);
  EXPECT_EQ(counts.won_by_x, 131'184);
  EXPECT_EQ(counts.won_by_o, 77'904);
}

TEST(Position, AWinOnTheLastCellIsNoDraw) {
  EXPECT_FALSE(position_of("a1 b1 c1 a2 b2 c2 b3 a3").is_finished());
  EXPECT_EQ(position_of("a1 b1 c1 a2 b2 c2 b3 a3 c3").winner(), Mark::X);
}

TEST(Position, OneMoveCanCompleteTwoLines) {
  const auto lines = position_of("a1 b1 c1 a2 a3 c2 c3 b3 b2").winning_lines();
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(lines[0].cells(), (std::vector{cell_of("a1"), cell_of("b2"), cell_of("c3")}));
  EXPECT_EQ(lines[1].cells(), (std::vector{cell_of("c1"), cell_of("b2"), cell_of("a3")}));
}

TEST(Position, ARowDoesNotWrapRoundTheEdge) {
  EXPECT_FALSE(position_of("6x6/4 e1 a6 f1 c6 a2 e6 b2").winner());
}

TEST(Position, ARowWithAGapWinsOnlyOnceItIsFilled) {
  EXPECT_FALSE(position_of("9x9/5 a1 a9 b2 c9 d4 e9 e5 g9").winner());
  EXPECT_EQ(position_of("9x9/5 a1 a9 b2 c9 d4 e9 e5 g9 c3").winner(), Mark::X);
}

TEST(Position, ALongerRowWinsAndIsReportedWhole) {
  const Position position = position_of("9x9/5 a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
  EXPECT_EQ(position.winning_lines(), (std::vector{Line{cell_of("a1"), {1, 0}, 6}}));
}

TEST(Position, APassChangesOnlyTheTurn) {
  const Position position = position_of("b2 pass");
  EXPECT_EQ(position.to_move(), Mark::X);
  EXPECT_EQ(position.board().mark_count(), 1);
  EXPECT_EQ(position.last_cell(), cell_of("b2"));
}

TEST(Shape, EveryBoardWhereALineFitsCanBeMade) {
  // 18 x 18 sizes and 4 lengths, less the 1, 4 and 9 sizes too small for 4, 5 and 6 in a row.
  EXPECT_EQ(all_shapes().size(), 18U * 18 * 4 - 1 - 4 - 9);
}

TEST(Board, EveryLineOfEveryBoardWinsOnItsLastMarkAndNoSooner) {
  for (const Shape shape : all_shapes()) {
    const int across = std::max(0, shape.width() - shape.line_length() + 1);
    const int down = std::max(0, shape.height() - shape.line_length() + 1);
    const std::vector<Line> lines = lines_of(shape);
    ASSERT_EQ(std::ssize(lines),
              across * shape.height() + down * shape.width() + 2 * across * down);

    Board board(shape);
    for (const Line& line : lines) {
      for (int step = 0; step < line.length; ++step) {
        ASSERT_EQ(board.completes_line(line.at(step), Mark::O), step == line.length - 1)
            << to_string(shape) << " from " << to_string(line.first);
        board.place(line.at(step), Mark::O);
      }
      for (int step = 0; step < line.length; ++step) board.erase(line.at(step));
    }
  }
}

TEST(Board, ALineIsOpenUntilItHoldsBothMarks) {
  EXPECT_TRUE(position_of("4x3/4 a1 b1 a2 b2 a3").board().has_open_line());
  EXPECT_FALSE(position_of("4x3/4 a1 b1 a2 b2 a3 b3").board().has_open_line());
}

TEST(Position, RandomGamesEndWhenANaiveCheckerSaysSoAndUndoToTheStart) {
  Random random(1);
  const std::vector<Shape> shapes = all_shapes();
  for (int game = 0; game < 150; ++game) {
    const Position start(random.pick(shapes), random.coin() ? Mark::X : Mark::O);
    Position position = start;
    while (!position.is_finished()) {
      position.play(random.below(10) == 0 ? pass : random.pick(position.board().empty_cells()));
      ASSERT_EQ(position.winner(), naive_winner(position.board())) << to_string(position);
    }
    ASSERT_EQ(position_of(to_string(position)), position);
    while (!position.moves().empty()) position.undo();
    ASSERT_EQ(position, start);
  }
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(1'234'567);
  EXPECT_EQ(random.next(), 6'457'827'717'110'365'317U);
  EXPECT_EQ(random.next(), 3'203'168'211'198'807'973U);
}

}  // namespace
}  // namespace ttt
