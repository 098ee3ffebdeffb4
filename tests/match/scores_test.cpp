#include "match/scores.hpp"

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

using command::Configure;

std::string score_at(MatchFixture fixture, Level level, std::string_view board = "3x3") {
  fixture.send(Configure{.level = level, .board = position_of(board).rules()});
  return fixture.score();
}

TEST(Scores, EachLevelAndGameHasItsOwnAlsoAfterAReload) {
  MatchFixture fixture({.level = Level::Beginner});
  fixture.play(starter_wins);
  fixture.send(Configure{.level = Level::Master, .board = Rules(Variant::Reverse)});
  fixture.play(starter_wins);
  fixture.match = *read_save(write_save(fixture.match), Random(0));

  EXPECT_EQ(score_at(fixture, Level::Beginner), "1-0-0");
  EXPECT_EQ(score_at(fixture, Level::Master), "0-0-0");
  EXPECT_EQ(score_at(fixture, Level::Master, "reverse"), "0-0-1");
  EXPECT_EQ(score_at(fixture, Level::Beginner, "reverse"), "0-0-0");
  EXPECT_TRUE(write_save(fixture.match).ends_with(R"("version":2})"));
}

TEST(Scores, AWinCountsAtTheWeakestLevelThatMovedAndUndoTakesItOffThere) {
  MatchFixture fixture({.level = Level::Beginner});
  fixture.play("a1 b1 a2 b2");
  fixture.send(Configure{.level = Level::Master});
  fixture.play("a3");
  EXPECT_EQ(fixture.score(), "0-0-0");
  EXPECT_EQ(score_at(fixture, Level::Beginner), "1-0-0");
  fixture.send(command::Undo{});
  EXPECT_EQ(score_at(fixture, Level::Beginner), "0-0-0");
}

TEST(Scores, AResetLeavesTheOtherLevels) {
  MatchFixture fixture({.level = Level::Easy});
  fixture.play(starter_wins);
  fixture.send(Configure{.level = Level::Hard});
  fixture.send(command::NewGame{});
  fixture.play(starter_loses);
  fixture.send(command::ResetScore{});
  EXPECT_EQ(fixture.score(), "0-0-0");
  EXPECT_EQ(score_at(fixture, Level::Easy), "1-0-0");
}

TEST(Scores, ForgottenOnesComeBackOnlyFromTheEarlierSave) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer});
  fixture.play(drawn_game);
  fixture.send(Configure{.opponent = Opponent::Computer, .level = Level::Easy});
  fixture.play(starter_wins);
  fixture.send(command::NewGame{});
  const Match earlier = fixture.match;

  fixture.send(command::ForgetScores{});
  fixture.send(command::Undo{});
  EXPECT_EQ(fixture.score(), "0-0-0");
  EXPECT_FALSE(fixture.current_view().actions.clear_scores);

  fixture.send(Configure{.level = Level::Hard});
  copy_scores(earlier, fixture.match);
  EXPECT_EQ(fixture.score(), "0-0-0");
  EXPECT_EQ(score_at(fixture, Level::Easy), "1-0-0");
  fixture.send(Configure{.opponent = Opponent::SecondPlayer});
  EXPECT_EQ(fixture.score(), "0-1-0");
}

TEST(Scores, TheOneShownLongestAgoMakesRoom) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer});
  for (int index = 0; index <= static_cast<int>(max_filed_scores) + 1; ++index) {
    fixture.send(Configure{.board = *Shape::make(3 + index % 18, 3 + index / 18, 3)});
    fixture.play(starter_wins);
  }
  EXPECT_EQ(fixture.match.table.filed.size(), max_filed_scores);
  EXPECT_EQ(fixture.match.table.filed.front().key.board, shape_of("4x3/3"));
}

}  // namespace
}  // namespace ttt
