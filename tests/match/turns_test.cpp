#include <set>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"

namespace ttt {
namespace {

using command::Configure;
using command::NewGame;
using command::Undo;
using Code = Status::Code;

TEST(Turns, ATapOnATakenCellOutOfTurnOrAfterTheEndChangesNothing) {
  MatchFixture fixture;
  EXPECT_EQ(fixture.mark("d1"), Refusal::OffBoard);
  EXPECT_EQ(fixture.mark("a1", Actor::Computer), Refusal::NotYourTurn);
  fixture.play("a1");
  EXPECT_EQ(fixture.mark("c3"), Refusal::NotYourTurn);
  fixture.play("b1");
  EXPECT_EQ(fixture.mark("b1"), Refusal::CellTaken);
  fixture.play("a2 b2 a3");
  EXPECT_EQ(fixture.mark("c3"), Refusal::GameOver);
  EXPECT_EQ(fixture.mark("c3", Actor::Computer), Refusal::GameOver);
  EXPECT_FALSE(fixture.current_pending().think);
  EXPECT_EQ(fixture.score(), "1-0-0");
}

TEST(Turns, TheComputerCanOnlyMove) {
  EXPECT_EQ(MatchFixture().send(NewGame{}, Actor::Computer), Refusal::NotAllowed);
}

TEST(Turns, AMoveForAnEarlierTurnIsRefusedEvenIfThePositionIsTheSame) {
  for (const Command& interruption : {Command(NewGame{}), Command(Undo{})}) {
    MatchFixture fixture;
    fixture.play("b2");
    const command::Play ghost{cell_of("a1"), fixture.current_pending().think->turn_id};
    fixture.send(interruption);
    fixture.play("b2");
    EXPECT_EQ(fixture.send(ghost, Actor::Computer), Refusal::StaleTurn);
  }
}

TEST(Turns, TheComputerIsAskedAtTheCurrentLevelAndPausesHalfASecond) {
  MatchFixture fixture;
  fixture.play("b2");
  fixture.wait(Millis(200));
  fixture.send(Configure{.level = Level::Hard});
  EXPECT_EQ(fixture.current_pending().think->level, Level::Hard);
  EXPECT_EQ(fixture.current_pending().think->pause, Millis(300));
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
}

TEST(Result, AWinIsCheckedBeforeADrawAndTwoLinesScoreOnce) {
  for (const char* moves : {"a1 b1 c1 a2 b2 c2 b3 a3 c3", "a1 b1 c1 a2 a3 c2 c3 b3 b2"}) {
    MatchFixture fixture;
    fixture.play(moves);
    EXPECT_EQ(fixture.current_view().status, (Status{Code::Won, Seat::One}));
    EXPECT_EQ(fixture.score(), "1-0-0");
  }
}

TEST(Result, OnlyAboveTheClassicBoardIsAGameDrawnEarly) {
  MatchFixture classic;
  classic.play("a1 b1 c1 b2 b3 a3 a2 c3");
  EXPECT_FALSE(classic.current_view().is_over);

  MatchFixture larger({}, "4x3/4");
  larger.play("a1 b1 a2 b2 a3 b3");
  EXPECT_EQ(larger.current_view().status.code, Code::Drawn);
  EXPECT_EQ(larger.score(), "0-1-0");
}

TEST(Undo, ReturnsToThePlayersOwnTurn) {
  MatchFixture fixture({.first = FirstMove::Them});
  fixture.play("b2");
  EXPECT_EQ(fixture.send(Undo{}), Refusal::NothingToUndo);
  fixture.play("a1 c3 a3");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3/o b2 a1 c3");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3/o b2");
}

TEST(Undo, TakesBackOneMoveBetweenTwoPlayers) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer});
  fixture.play("b2 a1");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
}

TEST(Undo, TakesTheResultOffTheScoreOrBringsAClearedScoreBack) {
  MatchFixture fixture;
  fixture.play(drawn_game);
  fixture.send(NewGame{});
  fixture.play(starter_loses);
  EXPECT_EQ(fixture.score(), "0-1-1");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.score(), "0-1-0");

  fixture.play("a3");
  fixture.send(command::ClearScores{});
  EXPECT_EQ(fixture.score(), "0-0-0");
  fixture.send(Undo{});
  EXPECT_EQ(fixture.score(), "1-1-0");
}

TEST(FirstMove, TakingTurnsAlternatesWhateverTheResult) {
  MatchFixture fixture({.first = FirstMove::Alternate});
  Seat starter = Seat::One;
  for (const std::string& game : {starter_wins, starter_loses, drawn_game, starter_wins}) {
    EXPECT_EQ(fixture.current_view().status, (Status{Code::Turn, starter}));
    EXPECT_EQ(fixture.current_view().seats[0].mark, Mark::X);
    fixture.play(game);
    fixture.send(NewGame{});
    starter = other(starter);
  }
  fixture.send(NewGame{});
  EXPECT_EQ(fixture.current_view().status.seat, starter) << "an unplayed game uses up no start";
}

TEST(FirstMove, TheCoinAndRandomMarksFallEveryWay) {
  MatchFixture fixture({.mark = MarkChoice::Random, .first = FirstMove::Coin});
  std::set<std::pair<Seat, Mark>> outcomes;
  for (int game = 0; game < 40; ++game) {
    fixture.send(NewGame{});
    const View shown = fixture.current_view();
    ASSERT_EQ(shown.status.code, Code::Tossed);
    ASSERT_EQ(shown.events, (std::vector<Event>{{Event::Kind::Tossed, shown.status.seat}}));
    outcomes.emplace(shown.status.seat, shown.seats[0].mark);
  }
  EXPECT_EQ(outcomes.size(), 4U);
}

TEST(FirstMove, XStartsWhoeverPlaysIt) {
  MatchFixture fixture({.mark = MarkChoice::Random, .first = FirstMove::X});
  std::set<Seat> starters;
  for (int game = 0; game < 20; ++game) {
    fixture.send(NewGame{});
    EXPECT_EQ(fixture.position(), "3x3/3");
    starters.insert(fixture.current_view().status.seat);
  }
  EXPECT_EQ(starters.size(), 2U);
  fixture.send(Configure{.mark = MarkChoice::O});
  EXPECT_EQ(fixture.current_view().seats[0].mark, Mark::O);
  EXPECT_TRUE(fixture.current_pending().think);
}

TEST(FirstMove, TheComputerDoesNotOpenUntilTheTossCanBeSeen) {
  MatchFixture fixture({.first = FirstMove::Coin});
  fixture.send(command::Pause{});
  while (fixture.current_view().status.seat != Seat::Two) fixture.send(NewGame{});
  fixture.wait(Millis(9'000));
  EXPECT_FALSE(fixture.current_pending().think);
  fixture.send(command::Resume{});
  EXPECT_EQ(fixture.current_pending().think->pause, computer_pause_after_news);
}

TEST(Settings, ANewMarkWaitsForTheNextGameOnceAPersonHasPlayed) {
  MatchFixture fixture;
  fixture.send(Configure{.mark = MarkChoice::O});
  fixture.play("b2");
  fixture.send(Configure{.mark = MarkChoice::X});
  EXPECT_EQ(fixture.position(), "3x3/3/o b2");
  fixture.send(Configure{.first = FirstMove::Them, .at_once = true});
  EXPECT_EQ(fixture.position(), "3x3/3/o");
  EXPECT_EQ(fixture.current_view().status.seat, Seat::Two);
}

TEST(Settings, OnlyADifferentBoardStartsANewGame) {
  MatchFixture fixture;
  fixture.play("b2");
  fixture.send(Configure{.board = shape_of("3x3"), .mark = MarkChoice::X, .at_once = true});
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
  fixture.send(Configure{.board = shape_of("6x6")});
  EXPECT_EQ(fixture.position(), "6x6/4");
}

TEST(Settings, EachKindOfOpponentHasItsOwnGameAndScore) {
  MatchFixture fixture;
  fixture.play(starter_wins);
  fixture.send(Configure{.board = shape_of("6x6")});
  fixture.play("c3");

  fixture.send(Configure{.opponent = Opponent::SecondPlayer});
  EXPECT_EQ(fixture.position(), "6x6/4");
  EXPECT_EQ(fixture.score(), "0-0-0");
  fixture.send(Configure{.board = shape_of("9x9")});

  fixture.send(Configure{.opponent = Opponent::Computer});
  EXPECT_EQ(fixture.position(), "6x6/4 c3");
  EXPECT_TRUE(fixture.current_pending().think);
  fixture.send(Configure{.board = shape_of("3x3")});
  EXPECT_EQ(fixture.score(), "1-0-0");
}

std::optional<Level> offer_after(Level level, std::initializer_list<std::string> games) {
  MatchFixture fixture({.level = level});
  for (const std::string& game : games) {
    fixture.send(NewGame{});
    fixture.play(game);
  }
  return fixture.current_view().offered_level;
}

TEST(Levels, ThreeWinsOrLossesInARowBringAnOffer) {
  const std::string& win = starter_wins;
  const std::string& loss = starter_loses;
  EXPECT_EQ(offer_after(Level::Medium, {loss, win, win, win}), Level::Hard);
  EXPECT_EQ(offer_after(Level::Medium, {win, loss, loss, loss}), Level::Easy);
  EXPECT_FALSE(offer_after(Level::Medium, {win, win, drawn_game, win}));
  EXPECT_FALSE(offer_after(Level::Master, {win, win, win}));
  EXPECT_EQ(offer_after(Level::Beginner, {loss, loss, loss}), Level::Playmate);
  EXPECT_EQ(offer_after(Level::Playmate, {win, win, win}), Level::Beginner);
  EXPECT_FALSE(offer_after(Level::Playmate, {loss, loss, loss}));
}

TEST(Levels, MasterIsUnbeatableOnlyInAGameThatItHasPlayedThroughout) {
  MatchFixture fixture;
  fixture.play("b2 b1");
  fixture.send(Configure{.level = Level::Master});
  EXPECT_FALSE(fixture.current_view().is_unbeatable);
  fixture.send(NewGame{});
  EXPECT_TRUE(fixture.current_view().is_unbeatable);
  fixture.send(Configure{.board = shape_of("6x6")});
  EXPECT_FALSE(fixture.current_view().is_unbeatable);
}

}  // namespace
}  // namespace ttt
