#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "records/reading.hpp"

namespace ttt::records {
namespace {

using testing::StartsWith;

TEST(Sgf, IsReadAsRealProgramsWriteIt) {
  for (const char* text :
       {"(;FF[4]GM[4]SZ[15];B[hh];W[ig])", "(;GM[1]CA[gb2312]SZ[15];B[hh];W[ig])",
        "(;\r\nGM[5]SZ[15]\r\n;B[hh]\r\n;W[ig]\r\n;)", "(;GM[4];B[hh];W[ig];B[resign])",
        "(;GaMe[4]SiZe[15];Black[HH];White[i7])", "(;SZ[15];b[hh];w[ig])",
        "From: somebody (a1)\n\n(GM[4]SZ[15:15];B [hh] ;W[ig])\nSent from my phone",
        "(;SZ[15];B[hh](;W[ig])(;W[aa];B[bb](;W[cc])))", "(;SZ[15]C[(;B[aa\\])];B[hh];W[ig])"}) {
    EXPECT_EQ(reading_of(text), "15x15/5 h8 i7") << text;
  }
}

TEST(Sgf, HoldsSeveralGamesPassesAndSetUps) {
  EXPECT_EQ(reading_of("(;SZ[19];B[jj])\n(;SZ[3];W[bb])"), "19x19/5 j10 | 3x3/3/o b2");
  EXPECT_EQ(reading_of("(;SZ[15];B[aa];W[];B[bb];W[tt];B[cc];B[dd])"),
            "15x15/5 a1 pass b2 pass c3 pass d4");
  EXPECT_EQ(reading_of("(;SZ[20];B[tt])"), "20x20/5 t20");
  EXPECT_EQ(reading_of("(;SZ[15]AB[aa:ab][cc]AW[dd];AE[cc];W[ee])"), "15x15/5 a1 d4 a2 e5");
  EXPECT_EQ(records_in("(;SZ[15]AB[aa]PL[B])").at(0).game.to_move(), Mark::X);
  EXPECT_EQ(records_in("(;SZ[15]AB[aa][bb]AW[cc];W[dd])").at(0).set_up_moves, 3U);
}

TEST(Sgf, NotesOtherRules) {
  const auto has_other_rules = [](const std::string& root) {
    return records_in("(;SZ[15]" + root + ";B[hh])").at(0).has_other_rules;
  };
  for (const char* root : {"RU[Renju]", "RU[1]", "RU[Standard]", "GM[5]"}) {
    EXPECT_TRUE(has_other_rules(root)) << root;
  }
  for (const char* root : {"", "RU[0]", "RU[Freestyle]", "GM[1]RU[Japanese]", "RU[15x15/5]"}) {
    EXPECT_FALSE(has_other_rules(root)) << root;
  }
}

TEST(Sgf, NamesAndCommentsStayText) {
  const Record record =
      records_in("(;SZ[15]PB[<b>Mia\\]\x1b]PW[ 浙江 ]C[one\\\ntwo\r\nthree];B[hh]C[;W[aa\\]])")
          .at(0);
  EXPECT_EQ(to_string(record.game), "15x15/5 h8");
  EXPECT_THAT(record.names, testing::ElementsAre("<b>Mia]", "浙江"));
  EXPECT_THAT(record.comments,
              testing::ElementsAre(Comment{0, "onetwo\nthree"}, Comment{1, ";W[aa]"}));
}

TEST(Sgf, ACommentInAnotherEncodingCannotSwallowAMove) {
  // Shift JIS and GBK characters that end in a backslash or a bracket, Latin-1, and what a browser
  // makes of the first.
  for (const char* comment : {"\x95\\", "\x81]\xb0\xa1", "caf\xe9", "\ufffd\\", "\x95\\\\"}) {
    const std::string text = std::string("(;SZ[15];B[hh]C[") + comment + "];W[ig]C[x])";
    EXPECT_EQ(reading_of(text), "15x15/5 h8 i7") << comment;
    EXPECT_THAT(records_in(text).at(0).comments, testing::ElementsAre(Comment{2, "x"}));
  }
}

TEST(Sgf, DamageIsNamedWithItsLine) {
  EXPECT_THAT(reading_of("(;SZ[15]\n;B[hh]\n;W[hh])"), StartsWith("line 3: move 2 (W[hh]): that"));
  EXPECT_THAT(reading_of("(;SZ[15]\r;B[h])"), StartsWith("line 2: move 1 (B[h]): a move is"));
  EXPECT_THAT(reading_of("(;SZ[15]\n;B[hh];W[i"), StartsWith("line 2: a bracket opens here"));
  EXPECT_THAT(reading_of("\n(;SZ[15]\n;B[hh]"), StartsWith("line 2: a bracket opens here"));
  EXPECT_THAT(reading_of("(;SZ[15];B[hh]\n42)"), StartsWith("line 2: this (42))"));
  EXPECT_THAT(reading_of("(;SZ[15];B[hh]);W[ii])"), StartsWith("15x15/5 h8 | line 1: this ())"));
  EXPECT_THAT(reading_of("(;GM[3];B[aa])"), StartsWith("line 1: this SGF is of another game"));
  EXPECT_THAT(reading_of("(;SZ[25];B[aa])"), StartsWith("line 1: board (25x25)"));
  EXPECT_THAT(reading_of("(;SZ[15];B[aa];AB[bb])"), StartsWith("line 1: marks can be set up only"));
}

TEST(Sgf, NoPartOfAGameIsTakenForTheWhole) {
  const std::string text = "(;GM[4]SZ[15]PB[Mia];B[hh](;W[ig];B[ii])(;W[aa]))";
  for (std::size_t length = 0; length < text.size(); ++length) {
    EXPECT_TRUE(records_in(text.substr(0, length)).empty()) << length;
  }
}

TEST(Sgf, NestsUpToItsLimit) {
  const auto nested = [](int depth) {
    return "(;SZ[15];B[hh]" + std::string(depth - 1, '(') + std::string(depth, ')');
  };
  EXPECT_EQ(reading_of(nested(max_sgf_depth)), "15x15/5 h8");
  EXPECT_EQ(reading_of(nested(max_sgf_depth + 1)),
            "line 1: SGF variations may be nested at most 10000 deep");
}

}  // namespace
}  // namespace ttt::records
