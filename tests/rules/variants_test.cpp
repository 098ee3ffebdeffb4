// The rules of Vanishing, Reverse and Ultimate, and what holds in all four games.

#include <cstdint>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "rules/random.hpp"
#include "rules/set_up.hpp"
#include "rules/variants/ultimate.hpp"
#include "support/naive_referee.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt {
namespace {

std::string refusal_of(std::string_view text) { return describe(parse_position(text).error()); }

std::uint64_t count_sequences(Position& position, int length) {
  const std::vector<Cell> cells = position.legal_cells();
  if (length == 1) return cells.size();
  std::uint64_t count = 0;
  for (const Cell cell : cells) {
    position.play(cell);
    count += count_sequences(position, length - 1);
    position.undo();
  }
  return count;
}

void expect_naive_referee_agrees(const Position& position) {
  SCOPED_TRACE(to_string(position));
  const NaiveVerdict verdict = naive_verdict(position);
  for (const Cell cell : position.shape().cells()) {
    const auto found = verdict.marks.find(cell);
    EXPECT_EQ(position.board().at(cell),
              found == verdict.marks.end() ? std::nullopt : std::optional(found->second));
  }
  EXPECT_EQ(position.legal_cells(), verdict.legal_cells);
  EXPECT_EQ(position.winner(), verdict.winner);
  EXPECT_EQ(position.is_finished(), verdict.legal_cells.empty());
  EXPECT_EQ(position.is_over(), verdict.is_over);
}

TEST(EveryGame, AgreesWithANaiveRefereeAndTakesEachMoveBack) {
  for (const char* game : {"3x3", "4x4/4", "vanishing", "reverse/o", "ultimate", "ultimate/o"}) {
    for (const std::uint64_t seed : test_seeds(12)) {
      Random random(seed);
      std::vector<Position> history{position_of(game)};
      while (!history.back().is_over() && !HasFailure()) {
        Position next = history.back();
        next.play(random.pick(next.legal_cells()));
        expect_naive_referee_agrees(next);
        history.push_back(next);
      }
      Position position = history.back();
      EXPECT_EQ(position_of(to_string(position)), position);
      for (history.pop_back(); !history.empty(); history.pop_back()) {
        position.undo();
        EXPECT_EQ(position, history.back());
      }
    }
  }
}

TEST(EveryGame, IsNamedWhereABoardStands) {
  EXPECT_EQ(to_string(position_of("Vanishing / O B2, a1")), "vanishing/o b2 a1");
  for (const Variant variant : named_variants) {
    EXPECT_EQ(*parse_rules(to_string(variant)), Rules(variant));
    EXPECT_FALSE(parse_shape(to_string(variant)));
  }
  EXPECT_NE(position_of("reverse"), position_of("3x3"));
  EXPECT_EQ(parse_position("reversed b2").error().kind, NotationError::Kind::NotABoard);
}

TEST(Reverse, WhoeverMakesARowLoses) {
  const Position lost = position_of("reverse a1 b1 a2 b2 a3");
  EXPECT_EQ(lost.winner(), Mark::O);
  EXPECT_TRUE(lost.winning_lines().empty());
  EXPECT_EQ(lost.losing_lines(), (std::vector<Line>{{{0, 0}, {0, 1}, 3}}));
  EXPECT_TRUE(position_of("a1 b1 a2 b2 a3").losing_lines().empty());
}

TEST(Vanishing, TheOldestMarkGoesBeforeARowIsLookedFor) {
  const Position full = position_of("vanishing a1 b1 a2 b2 c3 c1");
  EXPECT_EQ(full.cell_to_vanish(), cell_of("a1"));
  EXPECT_EQ(full.check(cell_of("a1")), MoveError::CellTaken);
  const Position next = position_of("vanishing a1 b1 a2 b2 c3 c1 a3");
  EXPECT_FALSE(next.winner());
  EXPECT_FALSE(next.board().at(cell_of("a1")));
  EXPECT_EQ(position_of("vanishing c3 b1 a2 b2 a1 c1 a3").winner(), Mark::X);
}

TEST(Vanishing, IsDrawnAfterAHundredMovesAndCanBePlayedOn) {
  Position position = position_of("vanishing");
  Random random(1);
  while (position.moves().size() < 101) {
    EXPECT_EQ(position.is_over(), position.moves().size() == 100);
    position.play(random.pick(position.legal_cells()));
    if (position.is_finished()) position.undo();
  }
}

TEST(Ultimate, HasTheKnownNumbersOfMoveSequences) {
  Position position = position_of("ultimate");
  int length = 0;
  for (const std::uint64_t count : {81, 720, 6'336, 55'080, 473'256}) {
    EXPECT_EQ(count_sequences(position, ++length), count);
  }
}

TEST(Ultimate, AnIllegalMoveIsRefusedWithItsCause) {
  EXPECT_EQ(refusal_of("ultimate e5 d4 e4"), "move 3 (e4): play in the top left board");
  EXPECT_EQ(refusal_of("ultimate e5 e5"), "move 2 (e5): that cell is taken");
  EXPECT_EQ(refusal_of("ultimate e5 pass"), "move 2 (pass): this game has no pass");
  EXPECT_EQ(refusal_of("vanishing pass"), "move 1 (pass): this game has no pass");

  const std::string sent_to_won_board = "ultimate b1 d1 c1 g1 a1";
  EXPECT_EQ(small_board(position_of(sent_to_won_board), 0).winner, Mark::X);
  EXPECT_EQ(position_of(sent_to_won_board).legal_cells().size(), 70U);
  EXPECT_EQ(refusal_of(sent_to_won_board + " b2"),
            "move 6 (b2): that small board is closed: play in an open one");
}

TEST(Ultimate, IsWonByARowOfSmallBoardsOrElseByMoreOfThem) {
  int by_row = 0;
  int by_count = 0;
  for (const std::uint64_t seed : test_seeds(40)) {
    Random random(seed);
    Position position = position_of("ultimate");
    while (!position.is_finished()) position.play(random.pick(position.legal_cells()));
    const std::vector<Line> lines = position.winning_lines();
    if (position.winner()) ++(lines.empty() ? by_count : by_row);
    EXPECT_TRUE(position.losing_lines().empty());
    for (const Line& line : lines) {
      for (const Cell cell : line.cells()) {
        EXPECT_EQ(small_board(position, small_board_of(cell)).winner, position.winner());
      }
    }
  }
  EXPECT_GT(by_row, 0);
  EXPECT_GT(by_count, 0);
}

TEST(SetUp, TheSideWithFewerMarksPassesItsFirstTurns) {
  const std::vector<Cell> three{cell_of("a1"), cell_of("c1"), cell_of("b3")};
  const std::vector<Cell> one{cell_of("b2")};
  EXPECT_EQ(to_string(*set_up(Rules(), Mark::X, three, one)), "3x3/3 a1 pass c1 pass b3 b2");
  EXPECT_EQ(to_string(*set_up(Rules(Variant::Reverse), Mark::X, one, three)),
            "reverse/o a1 pass c1 b2 b3");
  EXPECT_EQ(set_up(Rules(Variant::Vanishing), Mark::X, one, three).error().error,
            MoveError::NoPass);
  EXPECT_EQ(set_up(Rules(), Mark::X, one, one).error().error, MoveError::CellTaken);
}

}  // namespace
}  // namespace ttt
