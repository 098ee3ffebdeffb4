#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "records/reading.hpp"

namespace ttt::records {
namespace {

using testing::StartsWith;

TEST(MoveList, IsReadHoweverItsMovesAreJoined) {
  for (const char* text :
       {"15x15 h8i9h10", "15x15 h8_i9_h10", "15x15: H8-I9, H10", "15x15/5+h8+i9+h10",
        "15x15 1. h8 i9?! 2. h10! {a remark} 1-0", "15x15 1.h8 2.i9 3.h10 *", "h8 i9 h10",
        "15x15\r\n\r\n1. h8 i9\r\n2. h10\r\n0-1\r\n", "1. h8\n1... i9\n2. h10", "1. h8\ni9 2. h10",
        "h8\ni9\nh10\n", "[Black \"a1\"]\n\n1. h8 i9 2. h10 1/2-1/2", "```\nh8i9h10\n```",
        "\ufeffMy game on 15x15\nh8 i9 h10 # good", "name,moves,result\nMia,h8 i9 h10,she won",
        "\"15x15/5 h8 i9 h10\",win,g7", "| 1 | h8 | i9 |\n| 2 | h10 | |"}) {
    EXPECT_EQ(reading_of(text), "15x15/5 h8 i9 h10") << text;
  }
}

TEST(MoveList, EachLineIsAGameUnlessItGoesOn) {
  EXPECT_EQ(reading_of("a1b2\rb2c3\r"), "3x3/3 a1 b2 | 3x3/3 b2 c3");
  EXPECT_EQ(reading_of("1. a1 b2\n2. c3\n1. b2\n"), "3x3/3 a1 b2 c3 | 3x3/3 b2");
  EXPECT_EQ(reading_of("9x9\na1 b2\nb2 c3\n6x6 a1"), "9x9/5 a1 b2 | 9x9/5 b2 c3 | 6x6/4 a1");
  EXPECT_EQ(reading_of("ultimate\n6x6/4/o\n"), "ultimate | 6x6/4/o");
  EXPECT_EQ(reading_of("a1\n\nb2"), "3x3/3 a1 | 3x3/3 b2");
}

TEST(MoveList, AFaultNamesItsLineAndMoveAndSparesTheOtherGames) {
  EXPECT_EQ(reading_of("a1 b2\n1. a1 b2\n2. c3 a1\n3. b1\n\nb2 c3"),
            "3x3/3 a1 b2 | line 3: move 4 (a1): that cell is taken | 3x3/3 b2 c3");
  EXPECT_THAT(reading_of("h8i9??x"), StartsWith("line 1: move 3 (x): a move is a cell"));
  EXPECT_THAT(reading_of("a1 b1 a2 b2 a3 c3"), StartsWith("line 1: move 6 (c3): the game was"));
  EXPECT_THAT(reading_of("b2 1-0 c3"), StartsWith("line 1: move 2 (c3)"));
  EXPECT_THAT(reading_of("\n30x30 a1"), StartsWith("line 2: board (30x30)"));
}

TEST(MoveList, WhatIsAmbiguousIsRefused) {
  EXPECT_THAT(reading_of("1. h8 i9\n2. h9\n3. j9 k9"), StartsWith("line 3: this move number (3)"));
  EXPECT_THAT(reading_of("2. c3 c1"), StartsWith("line 1: this move number (2)"));
  EXPECT_THAT(reading_of("15x15 h8 i9\nh9 h10"),
              StartsWith("15x15/5 h8 i9 | line 2: these moves may go on"));
  for (const char* text : {"", " \n", "# nothing", "Just some words.", "---"}) {
    EXPECT_THAT(reading_of(text), StartsWith("line 1: there is no game")) << text;
  }
}

TEST(Board, IsTheSmallestStandardOneThatFitsUnlessOneIsGiven) {
  EXPECT_EQ(reading_of("d4 a1"), "6x6/4 d4 a1");
  EXPECT_EQ(reading_of("g7 h7"), "9x9/5 g7 h7");
  EXPECT_EQ(reading_of("q3 o5"), "20x20/5 q3 o5");
  EXPECT_EQ(reading_of("a1 b1 a2 b2 a3 b3 a4 b4"), "9x9/5 a1 b1 a2 b2 a3 b3 a4 b4");
  EXPECT_EQ(reading_of("d4 a1\n\n6x6 b2", "15x15"), "15x15/5 d4 a1 | 6x6/4 b2");
  EXPECT_TRUE(records_in("d4 a1")[0].is_board_guessed);
  EXPECT_FALSE(records_in("d4 a1", "9x9")[0].is_board_guessed);
}

TEST(OtherRules, AGameThatGoesOnAfterSixInARowEndsThere) {
  const Record record = records_in("15x15 a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1 o15 n15").at(0);
  EXPECT_EQ(record.game.winner(), Mark::X);
  EXPECT_TRUE(record.has_other_rules);
  EXPECT_EQ(record.dropped_moves, 2U);
}

TEST(OtherRules, AGameOfGoIsNotTakenForFreestyleWithoutANote) {
  EXPECT_TRUE(records_in("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])").at(0).has_other_rules);
  EXPECT_FALSE(records_in("(;GM[1]SZ[15]KM[0];B[hh];W[ii])").at(0).has_other_rules);
}

TEST(Offsets, CountFromTheMiddleOfTheBoardThatIsGiven) {
  EXPECT_EQ(reading_of("0,0, 1,-1, -2,1", "15x15"), "15x15/5 h8 i7 f9");
  EXPECT_EQ(reading_of("0,0,-10,9\r\n1,1", "20x20"), "20x20/5 k11 a20 | 20x20/5 l12");
  EXPECT_EQ(reading_of("15x15 (0,0) (1,−1)"), "15x15/5 h8 i7");
  EXPECT_THAT(reading_of("0,0, 1,-1"), StartsWith("line 1: offsets count from the middle"));
  EXPECT_THAT(reading_of("0,0, 1", "15x15"), StartsWith("line 1: offsets come in pairs"));
  EXPECT_EQ(reading_of("0,0, 8,0", "15x15"), "line 1: move 2 (8,0): that cell is off the board");
}

TEST(Psq, HasMovesFromOneAndThenNames) {
  const std::string game = "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n20,2,15\r\n";
  const Record record = records_in(game + "one.zip\r\n2Two.zip\r\n-1\r\n2,Renju\r\n").at(0);
  EXPECT_EQ(to_string(record.game), "20x20/5 a1 t2");
  EXPECT_THAT(record.names, testing::ElementsAre("one.zip", "2Two.zip"));
  EXPECT_TRUE(record.has_other_rules);
  EXPECT_EQ(reading_of(game + "-1\n" + game), "20x20/5 a1 t2 | 20x20/5 a1 t2");

  EXPECT_THAT(reading_of(game + "3,x,5\n4,4,5\n"), StartsWith("line 4: this line (3)"));
  EXPECT_THAT(reading_of(game + "7,1"), StartsWith("line 4: this line (7)"));
  EXPECT_EQ(reading_of(game + "21,1,0"), "line 4: move 3 (21,1): that cell is off the board");
}

TEST(Picture, IsReadHoweverItIsDrawn) {
  const char* const as_the_terminal_draws =
      "     a   b   c\n 1   X │ X │\n    ───┼───┼───\n"
      " 2   O │ O │\n    ───┼───┼───\n 3     │   │";
  for (const char* text :
       {"XX.OO....", "XX./OO./...", "xx-oo----", "x,x,b,o,o,b,b,b,b", "x x b o o b b b b positive",
        "'x','x','b','o','o','b','b','b','b',x", "XX.\nOO.\n...", "X|X|_\nO|O|_\n_|_|_",
        "X|X| \n-|-|-\nO|O| \n-|-|-\n | | ",
        " X | X |\n---+---+---\n O | O |\n---+---+---\n   |   |",
        "+---+---+---+\n| X | X |   |\n+---+---+---+\n| O | O |   |\n+---+---+---+\n|   |   |   |",
        "  a b c\n1 X X .\n2 0 0 .\n3 . . .", "XX-\nOO-\n---", "❌❌⬜\n⭕⭕⬜\n⬜⬜⬜",
        as_the_terminal_draws}) {
    EXPECT_EQ(reading_of(text), "3x3/3 a1 a2 b1 b2") << text;
  }
}

TEST(Picture, GivesTheMoveToXOrToTheSideWithFewerMarks) {
  const auto mover = [](const char* text) { return records_in(text).at(0).game.to_move(); };
  EXPECT_EQ(mover("........."), Mark::X);
  EXPECT_EQ(mover("X........"), Mark::O);
  EXPECT_EQ(mover("O........"), Mark::X);
  EXPECT_EQ(mover("XX.X....."), Mark::O);
  EXPECT_EQ(records_in("XX.X.....").at(0).set_up_moves, 5U);
}

TEST(Picture, KeepsEveryMarkOfEveryBoardThatAGameCanEndOn) {
  int read = 0;
  for (int number = 0; number < 19'683; ++number) {
    std::string cells;
    Board board(Shape::classic());
    for (int rest = number, index = 0; index < 9; rest /= 3, ++index) {
      cells += ".xo"[rest % 3];
      if (rest % 3 > 0) board.place(board.shape().cell_at(index), static_cast<Mark>(rest % 3 - 1));
    }
    const std::vector<Record> records = records_in(cells);
    if (records.empty()) {
      ASSERT_TRUE(naive_winner(board)) << cells;
      continue;
    }
    ++read;
    ASSERT_EQ(records[0].game.board(), board) << cells;
    ASSERT_EQ(records[0].game.winner(), naive_winner(board)) << cells;
  }
  EXPECT_GT(read, 18'000);
  EXPECT_THAT(reading_of("XXXOOO..."), StartsWith("line 1: no game can reach these marks"));
}

TEST(Picture, NineLinesOfNineAreOneBoardUnlessEachCouldBeAGame) {
  std::string board = "....X....\n....O....\n";
  std::string list = "....X....\nX...O....\n";
  for (int row = 2; row < 9; ++row) {
    board += ".........\n";
    list += "XO.......\n";
  }
  EXPECT_EQ(reading_of(board), "9x9/5 e1 e2");
  EXPECT_EQ(records_in(list).size(), 9U);
  EXPECT_EQ(records_in(list + list + list + list + list + list).size(), 54U);
}

TEST(Picture, NeedsEvenRowsAndABoardThatSaysWhatWins) {
  EXPECT_THAT(reading_of("XX.\nOO..\n..."), StartsWith("line 1: the rows of this picture"));
  EXPECT_THAT(reading_of("X.../.O../..../...."), StartsWith("line 1: board (4x4): say how many"));
  EXPECT_EQ(reading_of("X.../.O../..../....", "4x4/4"), "4x4/4 a1 b2");
  EXPECT_EQ(reading_of("4x3/3\nX...\n.O..\n...."), "4x3/3 a1 b2");
  EXPECT_EQ(reading_of("reverse X...O...."), "reverse a1 b2");
  EXPECT_THAT(reading_of("vanishing X...O...."), StartsWith("line 1: in this game the order"));
}

TEST(Limits, AGameOfTooManyMovesIsRefused) {
  std::string passes = "3x3";
  for (std::size_t count = 0; count < max_record_moves; ++count) passes += " pass";
  EXPECT_EQ(records_in(passes).size(), 1U);
  EXPECT_EQ(reading_of(passes + " b2"), "line 1: a game may have at most 4000 moves");
}

}  // namespace
}  // namespace ttt::records
