// Little ones, and the journey's challenges.

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

MatchFixture with_little_ones() {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer, .clock = MoveClock::Five}, "9x9");
  fixture.play("e5");
  fixture.send(command::LittleOnes{true});
  return fixture;
}

TEST(LittleOnes, StartsACleanGameAgainstPlaymateAndSurvivesAReload) {
  MatchFixture fixture = with_little_ones();
  fixture.match = *read_save(write_save(fixture.match), Random(0));
  EXPECT_EQ(fixture.position(), "3x3/3");
  EXPECT_EQ(fixture.match.settings, Settings{.level = Level::Playmate});
  EXPECT_TRUE(fixture.current_view().is_for_little_ones);
}

TEST(LittleOnes, RefusesWhateverChangesASettingOrTakesSomethingAway) {
  MatchFixture fixture = with_little_ones();
  fixture.play("b2 a1");
  for (const Command& refused : std::vector<Command>{
           command::Configure{.level = Level::Master}, command::Undo{}, command::NewGame{},
           command::ClearScores{}, command::ResetScore{}, command::ForgetScores{}}) {
    EXPECT_EQ(fixture.send(refused), Refusal::NotAllowed);
  }
}

TEST(LittleOnes, LeavingBeforeAMoveLetsUndoBringTheGrownUpsGameBack) {
  MatchFixture fixture = with_little_ones();
  fixture.send(command::LittleOnes{false});
  fixture.send(command::Undo{});
  EXPECT_EQ(fixture.position(), "9x9/5 e5");
}

TEST(LittleOnes, RobotoGetsBetterAfterThreeWinsAndEasesOffWhileTheScoreGoesOn) {
  MatchFixture fixture = with_little_ones();
  const auto level_after = [&](int count, const std::string& game) {
    for (int played = 0; played < count; ++played) {
      fixture.play(game);
      EXPECT_FALSE(fixture.current_view().offered_level || fixture.current_view().offered_game);
      fixture.send(command::NewGame{});
    }
    return fixture.match.settings.level;
  };
  EXPECT_EQ(level_after(1, starter_loses), Level::Playmate);
  EXPECT_EQ(level_after(2, starter_wins), Level::Playmate);
  EXPECT_EQ(level_after(1, starter_wins), Level::Beginner);
  EXPECT_EQ(level_after(12, starter_wins), Level::Medium);
  EXPECT_EQ(level_after(1, starter_loses), Level::Easy);
  EXPECT_EQ(level_after(2, drawn_game), Level::Beginner);
  EXPECT_EQ(fixture.score(), "15-2-2");

  fixture.send(command::LittleOnes{false});
  EXPECT_EQ(fixture.match.settings.level, Level::Playmate);
  EXPECT_EQ(fixture.score(), "15-2-2");
}

std::optional<Challenge> met_by(const std::string& moves, const Settings& settings,
                                std::string_view board = "3x3") {
  MatchFixture fixture(settings, board);
  fixture.play(moves);
  return fixture.current_view().challenge;
}

TEST(Challenges, AreMetByTheResultTheLevelAndTheGame) {
  EXPECT_EQ(met_by(starter_wins, {.level = Level::Playmate}), Challenge::BeatPlaymate);
  EXPECT_EQ(met_by(starter_wins, {.level = Level::Hard}), Challenge::BeatHard);
  EXPECT_EQ(met_by(drawn_game, {.level = Level::Master}), Challenge::DrawWithMaster);
  EXPECT_EQ(met_by(starter_loses, {}, "reverse"), Challenge::WinReverse);
  EXPECT_EQ(met_by(starter_wins + " b3 a4", {}, "6x6"), Challenge::WinSixBySix);
  EXPECT_FALSE(met_by(starter_wins, {}, "4x4/3"));
  EXPECT_FALSE(met_by(drawn_game, {.level = Level::Hard}));
  EXPECT_FALSE(met_by(starter_loses, {.level = Level::Master}));
  EXPECT_FALSE(met_by(starter_wins, {.opponent = Opponent::SecondPlayer}));
}

TEST(Challenges, AreNotMetWithHelpAlsoAcrossAReloadButTheNextGameIsFresh) {
  for (const Command& help : std::vector<Command>{command::NoteHelp{}, command::Undo{}}) {
    MatchFixture fixture;
    fixture.play("a1 b1");
    if (std::holds_alternative<command::Undo>(help)) fixture.play("c3 c2");
    fixture.send(help);
    fixture.match = *read_save(write_save(fixture.match), Random(0));
    fixture.play("a2 b2 a3");
    EXPECT_FALSE(fixture.current_view().challenge);
    fixture.send(command::NewGame{});
    fixture.play(starter_wins);
    EXPECT_EQ(fixture.current_view().challenge, Challenge::BeatMedium);
  }
}

TEST(Challenges, ALateChangeOfLevelEarnsOnlyTheWeakerOne) {
  MatchFixture fixture({.level = Level::Beginner});
  fixture.play("a1 b1");
  fixture.send(command::Configure{.level = Level::Hard});
  fixture.play("a2 b2 a3");
  EXPECT_EQ(fixture.current_view().challenge, Challenge::BeatBeginner);
}

}  // namespace
}  // namespace ttt
