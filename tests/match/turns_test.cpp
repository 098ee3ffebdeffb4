#include <set>

#include <gtest/gtest.h>

#include "match/sitting.hpp"

namespace ttt {
namespace {

using command::Configure;
using command::NewGame;
using command::Undo;
using Code = Status::Code;

TEST(Turns, ATapOnATakenCellOutOfTurnOrAfterTheEndChangesNothing) {
  Sitting sitting;
  EXPECT_EQ(sitting.mark("d1"), Refusal::OffBoard);
  EXPECT_EQ(sitting.mark("a1", Actor::Computer), Refusal::NotYourTurn);
  sitting.play("a1");
  EXPECT_EQ(sitting.mark("c3"), Refusal::NotYourTurn);
  sitting.play("b1");
  EXPECT_EQ(sitting.mark("b1"), Refusal::CellTaken);
  sitting.play("a2 b2 a3");
  EXPECT_EQ(sitting.mark("c3"), Refusal::GameOver);
  EXPECT_EQ(sitting.mark("c3", Actor::Computer), Refusal::GameOver);
  EXPECT_FALSE(sitting.due().think);
  EXPECT_EQ(sitting.score(), "1-0-0");
}

TEST(Turns, TheComputerCanOnlyMove) {
  EXPECT_EQ(Sitting().send(NewGame{}, Actor::Computer), Refusal::NotAllowed);
}

TEST(Turns, AMoveForAnEarlierTurnIsRefusedEvenIfThePositionIsTheSame) {
  for (const Command& interruption : {Command(NewGame{}), Command(Undo{})}) {
    Sitting sitting;
    sitting.play("b2");
    const command::Play ghost{cell_of("a1"), sitting.due().think->turn_id};
    sitting.send(interruption);
    sitting.play("b2");
    EXPECT_EQ(sitting.send(ghost, Actor::Computer), Refusal::StaleTurn);
  }
}

TEST(Turns, TheComputerIsAskedAtTheCurrentLevelAndPausesHalfASecond) {
  Sitting sitting;
  sitting.play("b2");
  sitting.wait(Millis(200));
  sitting.send(Configure{.level = Level::Hard});
  EXPECT_EQ(sitting.due().think->level, Level::Hard);
  EXPECT_EQ(sitting.due().think->pause, Millis(300));
  EXPECT_EQ(sitting.position(), "3x3/3 b2");
}

TEST(Result, AWinIsCheckedBeforeADrawAndTwoLinesScoreOnce) {
  for (const char* moves : {"a1 b1 c1 a2 b2 c2 b3 a3 c3", "a1 b1 c1 a2 a3 c2 c3 b3 b2"}) {
    Sitting sitting;
    sitting.play(moves);
    EXPECT_EQ(sitting.seen().status, (Status{Code::Won, Seat::One}));
    EXPECT_EQ(sitting.score(), "1-0-0");
  }
}

TEST(Result, OnlyAboveTheClassicBoardIsAGameDrawnEarly) {
  Sitting classic;
  classic.play("a1 b1 c1 b2 b3 a3 a2 c3");
  EXPECT_FALSE(classic.seen().is_over);

  Sitting larger({}, "4x3/4");
  larger.play("a1 b1 a2 b2 a3 b3");
  EXPECT_EQ(larger.seen().status.code, Code::Drawn);
  EXPECT_EQ(larger.score(), "0-1-0");
}

TEST(Undo, ReturnsToThePlayersOwnTurn) {
  Sitting sitting({.first = FirstMove::Them});
  sitting.play("b2");
  EXPECT_EQ(sitting.send(Undo{}), Refusal::NothingToUndo);
  sitting.play("a1 c3 a3");
  sitting.send(Undo{});
  EXPECT_EQ(sitting.position(), "3x3/3/o b2 a1 c3");
  sitting.send(Undo{});
  EXPECT_EQ(sitting.position(), "3x3/3/o b2");
}

TEST(Undo, TakesBackOneMoveBetweenTwoPlayers) {
  Sitting sitting({.opponent = Opponent::SecondPlayer});
  sitting.play("b2 a1");
  sitting.send(Undo{});
  EXPECT_EQ(sitting.position(), "3x3/3 b2");
}

TEST(Undo, TakesTheResultOffTheScoreButNeverBelowZero) {
  Sitting sitting;
  sitting.play(drawn_game);
  sitting.send(NewGame{});
  sitting.play(starter_loses);
  EXPECT_EQ(sitting.score(), "0-1-1");
  sitting.send(Undo{});
  EXPECT_EQ(sitting.score(), "0-1-0");

  sitting.play("a3");
  sitting.send(command::ClearScores{});
  sitting.send(Undo{});
  EXPECT_EQ(sitting.score(), "0-0-0");
}

TEST(FirstMove, TakingTurnsAlternatesWhateverTheResult) {
  Sitting sitting({.first = FirstMove::Alternate});
  Seat starter = Seat::One;
  for (const std::string& game : {starter_wins, starter_loses, drawn_game, starter_wins}) {
    EXPECT_EQ(sitting.seen().status, (Status{Code::Turn, starter}));
    EXPECT_EQ(sitting.seen().seats[0].mark, Mark::X);
    sitting.play(game);
    sitting.send(NewGame{});
    starter = other(starter);
  }
  sitting.send(NewGame{});
  EXPECT_EQ(sitting.seen().status.seat, starter) << "an unplayed game uses up no start";
}

TEST(FirstMove, TheCoinAndRandomMarksFallEveryWay) {
  Sitting sitting({.mark = MarkChoice::Random, .first = FirstMove::Coin});
  std::set<std::pair<Seat, Mark>> outcomes;
  for (int game = 0; game < 40; ++game) {
    sitting.send(NewGame{});
    const View shown = sitting.seen();
    ASSERT_EQ(shown.status.code, Code::Tossed);
    ASSERT_EQ(shown.events, (std::vector<Event>{{Event::Kind::Tossed, shown.status.seat}}));
    outcomes.emplace(shown.status.seat, shown.seats[0].mark);
  }
  EXPECT_EQ(outcomes.size(), 4U);
}

TEST(Settings, ANewMarkWaitsForTheNextGameOnceAPersonHasPlayed) {
  Sitting sitting;
  sitting.send(Configure{.mark = MarkChoice::O});
  sitting.play("b2");
  sitting.send(Configure{.mark = MarkChoice::X});
  EXPECT_EQ(sitting.position(), "3x3/3/o b2");
  sitting.send(Configure{.first = FirstMove::Them, .at_once = true});
  EXPECT_EQ(sitting.position(), "3x3/3/o");
  EXPECT_EQ(sitting.seen().status.seat, Seat::Two);
}

TEST(Settings, OnlyADifferentBoardStartsANewGame) {
  Sitting sitting;
  sitting.play("b2");
  sitting.send(Configure{.board = shape_of("3x3"), .mark = MarkChoice::X, .at_once = true});
  EXPECT_EQ(sitting.position(), "3x3/3 b2");
  sitting.send(Configure{.board = shape_of("6x6")});
  EXPECT_EQ(sitting.position(), "6x6/4");
}

TEST(Settings, EachKindOfOpponentHasItsOwnGameAndScore) {
  Sitting sitting;
  sitting.play(starter_wins);
  sitting.send(Configure{.board = shape_of("6x6")});
  sitting.play("c3");

  sitting.send(Configure{.opponent = Opponent::SecondPlayer});
  EXPECT_EQ(sitting.position(), "6x6/4");
  EXPECT_EQ(sitting.score(), "0-0-0");
  sitting.send(Configure{.board = shape_of("9x9")});

  sitting.send(Configure{.opponent = Opponent::Computer});
  EXPECT_EQ(sitting.position(), "6x6/4 c3");
  EXPECT_EQ(sitting.score(), "1-0-0");
  EXPECT_TRUE(sitting.due().think);
}

std::optional<Level> offer_after(Level level, std::initializer_list<std::string> games) {
  Sitting sitting({.level = level});
  for (const std::string& game : games) {
    sitting.send(NewGame{});
    sitting.play(game);
  }
  return sitting.seen().offered_level;
}

TEST(Levels, ThreeWinsOrLossesInARowBringAnOffer) {
  const std::string& win = starter_wins;
  const std::string& loss = starter_loses;
  EXPECT_EQ(offer_after(Level::Medium, {loss, win, win, win}), Level::Hard);
  EXPECT_EQ(offer_after(Level::Medium, {win, loss, loss, loss}), Level::Easy);
  EXPECT_FALSE(offer_after(Level::Medium, {win, win, drawn_game, win}));
  EXPECT_FALSE(offer_after(Level::Master, {win, win, win}));
  EXPECT_FALSE(offer_after(Level::Beginner, {loss, loss, loss}));
}

TEST(Levels, MasterIsUnbeatableOnlyInAGameThatItHasPlayedThroughout) {
  Sitting sitting;
  sitting.play("b2 b1");
  sitting.send(Configure{.level = Level::Master});
  EXPECT_FALSE(sitting.seen().is_unbeatable);
  sitting.send(NewGame{});
  EXPECT_TRUE(sitting.seen().is_unbeatable);
  sitting.send(Configure{.board = shape_of("6x6")});
  EXPECT_FALSE(sitting.seen().is_unbeatable);
}

}  // namespace
}  // namespace ttt
