#include "rules/notation.hpp"

#include <array>
#include <string>

#include <gtest/gtest.h>

#include "rules/random.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

std::string parsed(std::string_view text) {
  const auto position = parse_position(text);
  return position ? to_string(*position) : describe(position.error());
}

TEST(Notation, ReadsPositionsAsPeopleWriteThem) {
  for (const std::string_view text : {
           "3x3/3 b2 a1 pass c3",
           "b2 a1 pass c3",
           "3X3 B2 A1 PASS C3",
           "3×3/3, b2, a1; pass\tc3",
           "  3 x 3 / 3   b2  a1 pass c3 ",
           "3x3/3/x 1. b2 a1 2. pass c3",
           "1.b2 1...a1 2) pass c3",
           "\ufeff3x3/3 b2\r\na1\u00a0pass c3\r\n",
       }) {
    EXPECT_EQ(parsed(text), "3x3/3 b2 a1 pass c3") << text;
  }
}

TEST(Notation, TheStandardBoardsNeedNoLineLength) {
  EXPECT_EQ(parsed(""), "3x3/3");
  EXPECT_EQ(parsed("6x6/O c3"), "6x6/4/o c3");
  EXPECT_EQ(parsed("9x9"), "9x9/5");
  EXPECT_EQ(parsed("15x15 o15"), "15x15/5 o15");
}

TEST(Notation, LettersAreColumnsAndNoneIsSkipped) {
  EXPECT_EQ(cell_of("a1"), (Cell{0, 0}));
  EXPECT_EQ(cell_of("i2"), (Cell{8, 1}));
  EXPECT_EQ(cell_of(" T20\r"), (Cell{19, 19}));
  EXPECT_FALSE(parse_cell("b2 c3"));
  EXPECT_FALSE(parse_cell("2"));
}

TEST(Notation, ABadBoardIsRefusedWithItsCause) {
  EXPECT_EQ(parsed("2x3/3"), "board (2x3/3): each side must be from 3 to 20 cells");
  EXPECT_EQ(parsed("3x99999999999"), "board (3x99999999999): each side must be from 3 to 20 cells");
  EXPECT_EQ(parsed("9x9/7"), "board (9x9/7): the line must be from 3 to 6 in a row");
  EXPECT_EQ(parsed("4x3/5"), "board (4x3/5): the line is longer than both sides");
  EXPECT_EQ(parsed("5x5 c3"), "board (5x5): say how many in a row win, as the 4 does in 5x5/4");
  for (const std::string_view text : {"3x", "3x3/", "3x3/3/z", "3x3/3b2"}) {
    EXPECT_EQ(parse_position(text).error().kind, NotationError::Kind::NotABoard) << text;
  }
  EXPECT_FALSE(parse_shape("3x3 b2"));
  EXPECT_FALSE(parse_shape(""));
}

TEST(Notation, ABadMoveIsRefusedWithItsNumberAndCause) {
  EXPECT_EQ(parsed("b2 B2"), "move 2 (B2): that cell is taken");
  EXPECT_EQ(parsed("d1"), "move 1 (d1): that cell is off the board");
  EXPECT_EQ(parsed("a0"), "move 1 (a0): that cell is off the board");
  EXPECT_EQ(parsed("a1 b2c3"), "move 2 (b2c3): a move is a cell such as b2, or pass");
  EXPECT_EQ(parsed("a1 b1 a2 b2 a3 pass"), "move 6 (pass): the game was already over");
}

TEST(Notation, AMessageQuotesOnlyWhatIsSafeToPrint) {
  EXPECT_EQ(parse_position("õ2").error().text, "õ2");
  EXPECT_EQ(parse_position("\x1b[2J\xff\xed\xa0\x80").error().text, "?[2J????");
  EXPECT_EQ(parse_position("\xd7õ\xc0\x80z\xe2\x82").error().text, "?õ??z??");
  EXPECT_EQ(parse_position("\x1b[2J\x7f\u009b\u00a1").error().text, "?[2J???\u00a1");
  EXPECT_EQ(parse_position(std::string(99, 'w')).error().text, std::string(20, 'w') + "...");
}

TEST(Notation, ALongWordIsShortenedBetweenCharacters) {
  const std::string start(19, 'w');
  EXPECT_EQ(parse_position(start + "😀").error().text, start + "😀");
  EXPECT_EQ(parse_position(start + "😀w").error().text, start + "😀...");
  EXPECT_EQ(parse_position(start + "w😀").error().text, start + "w...");
  EXPECT_EQ(parse_position(std::string(99, '\x80')).error().text, std::string(20, '?') + "...");
}

TEST(Notation, TextPastTheLimitIsRefused) {
  EXPECT_EQ(parsed(std::string(max_notation_bytes, ' ')), "3x3/3");
  EXPECT_EQ(parsed(std::string(max_notation_bytes + 1, ' ')),
            "a position may take at most 32768 bytes");
}

TEST(Notation, WhateverIsAcceptedIsWrittenSoThatItReadsTheSame) {
  constexpr std::array pieces{"3", "20", "x", "/", "o", " ", " ", "b2", "a1", "pass", ".", "\xc3"};
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int count = random.below(9); count > 0; --count) text += random.pick(pieces);
    if (const auto position = parse_position(text)) {
      ASSERT_EQ(position_of(to_string(*position)), *position) << text;
    }
  }
}

}  // namespace
}  // namespace ttt
