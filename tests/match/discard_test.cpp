#include <array>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

using command::Configure;
using command::NewGame;
using command::Undo;

constexpr Configure to_roboto{.opponent = Opponent::Computer};
constexpr Configure to_two_players{.opponent = Opponent::SecondPlayer};

/// One win, and a second game under way.
MatchFixture in_mid_game(const Settings& settings = {}) {
  MatchFixture fixture(settings);
  fixture.play(starter_wins);
  fixture.send(NewGame{});
  fixture.play("b2 a1");
  return fixture;
}

TEST(Discard, UndoBringsBackTheGameItsScoreAndItsSettingsAlsoAfterAReload) {
  const Configure preset{.level = Level::Master,
                         .mark = MarkChoice::O,
                         .first = FirstMove::X,
                         .clock = MoveClock::Fifteen,
                         .at_once = true};
  for (const Command& command :
       std::array<Command, 5>{NewGame{}, preset, Configure{.board = shape_of("9x9")},
                              command::ResetScore{}, command::ClearScores{}}) {
    MatchFixture fixture = in_mid_game();
    fixture.send(command);
    fixture.send(NewGame{});
    if (fixture.current_pending().think) fixture.play("a1");
    fixture.send(NewGame{});
    fixture.match = *read_save(write_save(fixture.match), Random(0));

    EXPECT_TRUE(fixture.current_view().actions.bring_back);
    fixture.send(Undo{});
    EXPECT_EQ(fixture.position(), "3x3/3 b2 a1");
    EXPECT_EQ(fixture.score(), "1-0-0");
    EXPECT_EQ(fixture.match.settings, Settings{});
    EXPECT_FALSE(fixture.current_view().actions.bring_back);
  }
}

TEST(Discard, AMoveOfOnesOwnGivesTheOldGameUpButATimeoutDoesNot) {
  MatchFixture fixture = in_mid_game({.clock = MoveClock::Five});
  fixture.send(NewGame{});
  MatchFixture moved = fixture;
  moved.play("c3");
  moved.send(Undo{});
  EXPECT_EQ(moved.send(Undo{}), Refusal::NothingToUndo);

  fixture.send(command::Start{});
  fixture.wait(Millis(5'000));
  fixture.play("c3");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3 b2 a1");
  EXPECT_FALSE(fixture.current_pending().deadline) << "the clock waits for the player";
}

TEST(Discard, AResetLeavesTheOtherOpponentsScore) {
  MatchFixture fixture = in_mid_game();
  fixture.send(to_two_players);
  fixture.play(drawn_game);
  fixture.send(command::ResetScore{});
  EXPECT_EQ(fixture.position() + ' ' + fixture.score(), "3x3/3 0-0-0");
  fixture.send(to_roboto);
  EXPECT_EQ(fixture.score(), "1-0-0");
}

TEST(Discard, ScoresThatWereClearedTogetherComeBackTogether) {
  MatchFixture fixture = in_mid_game();
  fixture.send(to_two_players);
  fixture.play(drawn_game);
  fixture.send(command::ClearScores{});
  fixture.send(Undo{});
  EXPECT_EQ(fixture.score(), "0-1-0");
  fixture.send(to_roboto);
  EXPECT_EQ(fixture.score(), "1-0-0");
}

TEST(Discard, AFinishedGameGivesWayToTheBoardChosenSince) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer});
  fixture.play(starter_wins);
  fixture.send(to_roboto);
  fixture.send(Configure{.board = shape_of("9x9")});
  fixture.send(to_two_players);
  EXPECT_EQ(fixture.position() + ' ' + fixture.score(), "9x9/5 0-0-0");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position() + ' ' + fixture.score(), "3x3/3 " + starter_wins + " 1-0-0");
}

TEST(Discard, UndoAfterAPresetWithAnotherOpponentLeavesBothGamesAsTheyWere) {
  MatchFixture fixture = in_mid_game();
  fixture.send(to_two_players);
  fixture.play("c3");
  fixture.send(Configure{.opponent = Opponent::Computer, .first = FirstMove::X, .at_once = true});
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3 c3");
  EXPECT_EQ(fixture.match.settings, Settings{.opponent = Opponent::SecondPlayer});
  fixture.send(to_roboto);
  EXPECT_EQ(fixture.position(), "3x3/3 b2 a1");
}

TEST(Discard, UndoDoesNotLeadToTheOtherOpponentOnceThePlayerHasGoneBackThere) {
  MatchFixture fixture = in_mid_game();
  fixture.send(Configure{.opponent = Opponent::SecondPlayer, .at_once = true});
  fixture.send(to_roboto);
  fixture.send(to_two_players);
  EXPECT_EQ(fixture.send(Undo{}), Refusal::NothingToUndo);
}

TEST(Save, IsWrittenAtTheLowestVersionThatFits) {
  const auto is_first_version = [](const MatchFixture& fixture) {
    return write_save(fixture.match).ends_with(R"("version":1})");
  };
  MatchFixture fixture = in_mid_game();
  EXPECT_TRUE(is_first_version(fixture));
  fixture.send(NewGame{});
  EXPECT_FALSE(is_first_version(fixture));
  fixture.play("b2");
  EXPECT_TRUE(is_first_version(fixture));
  EXPECT_FALSE(is_first_version(MatchFixture({.first = FirstMove::X})));
  EXPECT_FALSE(
      is_first_version(MatchFixture({.first = FirstMove::Coin, .clock = MoveClock::Five})));
}

}  // namespace
}  // namespace ttt
