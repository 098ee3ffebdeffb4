#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using Code = Status::Code;

constexpr Settings timed{.clock = MoveClock::Five};
constexpr Settings timed_pair{.opponent = Opponent::SecondPlayer, .clock = MoveClock::Five};

TEST(Clock, WaitsForAPersonsMoveOrForStart) {
  MatchFixture fixture({.first = FirstMove::Them, .clock = MoveClock::Five});
  fixture.play("b2");
  EXPECT_FALSE(fixture.current_pending().deadline);
  fixture.wait(1h);
  EXPECT_EQ(fixture.send(command::Start{}), std::nullopt);
  EXPECT_EQ(fixture.current_pending().deadline, fixture.now + 5s);
  EXPECT_EQ(fixture.send(command::Start{}), Refusal::ClockNotWaiting);
}

TEST(Clock, RestartsEachTurnAndNeverRunsForTheComputer) {
  MatchFixture fixture(timed);
  fixture.play("b2");
  EXPECT_FALSE(fixture.current_pending().deadline);
  fixture.wait(1min);
  fixture.play("a1");
  fixture.wait(2s);
  EXPECT_EQ(fixture.current_view().clock->left, 3s);
}

TEST(Clock, TheTurnPassesAtTheDeadlineAndNotBefore) {
  MatchFixture fixture(timed_pair);
  fixture.play("b2");
  fixture.wait(4999ms);
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
  fixture.now += 1ms;
  EXPECT_EQ(fixture.mark("a1"), Refusal::TimeIsUp);
  fixture.wait(0ms);
  EXPECT_EQ(fixture.position(), "3x3/3 b2 pass");
  EXPECT_EQ(fixture.current_view().status, (Status{Code::TimeUp, Seat::One}));
}

TEST(Clock, ASecondTimeoutWithNobodyMovingPausesTheGame) {
  MatchFixture fixture(timed);
  fixture.play("b2 a1");
  fixture.wait(5s);
  fixture.play("c3");
  fixture.wait(5s);
  EXPECT_EQ(fixture.position(), "3x3/3 b2 a1 pass c3");
  EXPECT_EQ(fixture.current_view().status, (Status{Code::Stalled, Seat::One}));
  EXPECT_FALSE(fixture.current_pending().deadline);

  fixture.play("b1 b3");
  fixture.wait(5s);
  EXPECT_EQ(fixture.position(), "3x3/3 b2 a1 pass c3 b1 b3 pass");
}

TEST(Clock, APauseKeepsTheTimeThatWasLeft) {
  MatchFixture fixture(timed_pair);
  fixture.play("b2");
  fixture.wait(2s);
  fixture.send(command::Pause{});
  fixture.wait(1h);
  fixture.send(command::Pause{});
  EXPECT_FALSE(fixture.current_view().clock->is_running);
  fixture.send(command::Resume{});
  EXPECT_EQ(fixture.current_pending().deadline, fixture.now + 3s);
}

TEST(Clock, AComputerMoveDuringAPauseLeavesTheWholeTurn) {
  MatchFixture fixture(timed);
  fixture.play("b2");
  fixture.send(command::Pause{});
  fixture.wait(1s);
  fixture.play("a1");
  fixture.wait(1min);
  fixture.send(command::Resume{});
  EXPECT_EQ(fixture.current_view().clock->left, 5s);
}

TEST(Clock, StopsWithAWin) {
  MatchFixture fixture(timed);
  fixture.play("a1 b1 a2 b2");
  fixture.wait(4s);
  fixture.play("a3");
  fixture.wait(1h);
  EXPECT_EQ(fixture.current_view().status, (Status{Code::Won, Seat::One}));
  EXPECT_FALSE(fixture.current_pending().deadline);
}

TEST(Clock, AHostClockThatStepsBackGivesNoExtraWait) {
  MatchFixture fixture(timed_pair);
  fixture.play("b2");
  fixture.wait(-30min);
  EXPECT_EQ(fixture.current_view().clock->left, 5s);
  fixture.wait(5s);
  EXPECT_EQ(fixture.position(), "3x3/3 b2 pass");
}

TEST(Clock, UndoTakesBackALostTurnToo) {
  MatchFixture fixture(timed);
  fixture.play("b2 a1");
  fixture.wait(5s);
  fixture.play("c3");
  fixture.send(command::Undo{});
  EXPECT_EQ(fixture.position(), "3x3/3 b2 a1");
  EXPECT_EQ(fixture.match.events, (std::vector<Event>{{Event::Kind::TurnGivenBack, Seat::One}}));
  EXPECT_EQ(fixture.current_view().clock->left, 5s);
}

TEST(Clock, AfterACrashTheTurnWaits) {
  MatchFixture fixture(timed_pair);
  fixture.play("b2");
  fixture.now += 1h;
  fixture.send(command::Reopen{});
  fixture.wait(1h);
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
  EXPECT_TRUE(fixture.current_view().actions.start);
}

TEST(Clock, ReopeningAfterAPauseKeepsTheTimeThatWasLeft) {
  MatchFixture fixture(timed_pair);
  fixture.play("b2");
  fixture.wait(2s);
  fixture.send(command::Pause{});
  fixture.now += 1h;
  fixture.send(command::Reopen{});
  fixture.send(command::Resume{});
  EXPECT_EQ(fixture.current_pending().deadline, fixture.now + 3s);
}

TEST(Clock, WithACoinFlipNothingHappensBeforeStart) {
  MatchFixture fixture(
      {.mark = MarkChoice::Random, .first = FirstMove::Coin, .clock = MoveClock::Five});
  std::set<std::pair<Seat, Mark>> deals;
  for (int game = 0; game < 40; ++game) {
    fixture.send(command::NewGame{});
    fixture.wait(1h);
    ASSERT_EQ(fixture.current_view().status.code, Code::Ready);
    ASSERT_FALSE(fixture.current_pending().think || fixture.current_pending().deadline);
    ASSERT_EQ(fixture.mark("b2"), Refusal::AwaitsStart);

    fixture.send(command::Start{});
    const View shown = fixture.current_view();
    ASSERT_EQ(shown.events, (std::vector<Event>{{Event::Kind::Tossed, shown.status.seat}}));
    deals.emplace(shown.status.seat, shown.seats[0].mark);
    if (fixture.current_pending().think) fixture.play("b2");
    ASSERT_EQ(fixture.current_pending().deadline, fixture.now + 5s);
  }
  EXPECT_EQ(deals.size(), 4U);
}

TEST(Clock, SwitchingItOnOrOffBeforeTheFirstMoveDecidesWhenTheCoinIsTossed) {
  MatchFixture fixture({.first = FirstMove::Coin});
  fixture.send(command::Configure{.clock = MoveClock::Five});
  EXPECT_EQ(fixture.current_view().status.code, Code::Ready);
  fixture.send(command::Configure{.clock = MoveClock::Off});
  EXPECT_EQ(fixture.current_view().status.code, Code::Tossed);
}

TEST(NextGame, BeginsByItselfAfterThreeWatchedSeconds) {
  MatchFixture fixture({.next = NextGame::Automatic});
  fixture.play(starter_wins);
  fixture.wait(2s);
  fixture.send(command::Pause{});
  fixture.wait(1h);
  fixture.send(command::Resume{});
  EXPECT_EQ(fixture.current_view().next_game_in, 1s);
  fixture.wait(1s);
  EXPECT_EQ(fixture.position(), "3x3/3");
  EXPECT_EQ(fixture.score(), "1-0-0");
}

}  // namespace
}  // namespace ttt
