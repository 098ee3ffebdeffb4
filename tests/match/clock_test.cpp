#include <gtest/gtest.h>

#include "match/sitting.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using Code = Status::Code;

constexpr Settings timed{.clock = MoveClock::Five};
constexpr Settings timed_pair{.opponent = Opponent::SecondPlayer, .clock = MoveClock::Five};

TEST(Clock, WaitsForAPersonsMoveOrForStart) {
  Sitting sitting({.first = FirstMove::Them, .clock = MoveClock::Five});
  sitting.play("b2");
  EXPECT_FALSE(sitting.due().deadline);
  sitting.wait(1h);
  EXPECT_EQ(sitting.send(command::Start{}), std::nullopt);
  EXPECT_EQ(sitting.due().deadline, sitting.now + 5s);
  EXPECT_EQ(sitting.send(command::Start{}), Refusal::ClockNotWaiting);
}

TEST(Clock, RestartsEachTurnAndNeverRunsForTheComputer) {
  Sitting sitting(timed);
  sitting.play("b2");
  EXPECT_FALSE(sitting.due().deadline);
  sitting.wait(1min);
  sitting.play("a1");
  sitting.wait(2s);
  EXPECT_EQ(sitting.seen().clock->left, 3s);
}

TEST(Clock, TheTurnPassesAtTheDeadlineAndNotBefore) {
  Sitting sitting(timed_pair);
  sitting.play("b2");
  sitting.wait(4999ms);
  EXPECT_EQ(sitting.position(), "3x3/3 b2");
  sitting.now += 1ms;
  EXPECT_EQ(sitting.mark("a1"), Refusal::TimeIsUp);
  sitting.wait(0ms);
  EXPECT_EQ(sitting.position(), "3x3/3 b2 pass");
  EXPECT_EQ(sitting.seen().status, (Status{Code::TimeUp, Seat::One}));
}

TEST(Clock, ASecondTimeoutWithNobodyMovingPausesTheGame) {
  Sitting sitting(timed);
  sitting.play("b2 a1");
  sitting.wait(5s);
  sitting.play("c3");
  sitting.wait(5s);
  EXPECT_EQ(sitting.position(), "3x3/3 b2 a1 pass c3");
  EXPECT_EQ(sitting.seen().status, (Status{Code::Stalled, Seat::One}));
  EXPECT_FALSE(sitting.due().deadline);

  sitting.play("b1 b3");
  sitting.wait(5s);
  EXPECT_EQ(sitting.position(), "3x3/3 b2 a1 pass c3 b1 b3 pass");
}

TEST(Clock, APauseKeepsTheTimeThatWasLeft) {
  Sitting sitting(timed_pair);
  sitting.play("b2");
  sitting.wait(2s);
  sitting.send(command::Pause{});
  sitting.wait(1h);
  sitting.send(command::Pause{});
  EXPECT_FALSE(sitting.seen().clock->is_running);
  sitting.send(command::Resume{});
  EXPECT_EQ(sitting.due().deadline, sitting.now + 3s);
}

TEST(Clock, AComputerMoveDuringAPauseLeavesTheWholeTurn) {
  Sitting sitting(timed);
  sitting.play("b2");
  sitting.send(command::Pause{});
  sitting.wait(1s);
  sitting.play("a1");
  sitting.wait(1min);
  sitting.send(command::Resume{});
  EXPECT_EQ(sitting.seen().clock->left, 5s);
}

TEST(Clock, StopsWithAWin) {
  Sitting sitting(timed);
  sitting.play("a1 b1 a2 b2");
  sitting.wait(4s);
  sitting.play("a3");
  sitting.wait(1h);
  EXPECT_EQ(sitting.seen().status, (Status{Code::Won, Seat::One}));
  EXPECT_FALSE(sitting.due().deadline);
}

TEST(Clock, AHostClockThatStepsBackGivesNoExtraWait) {
  Sitting sitting(timed_pair);
  sitting.play("b2");
  sitting.wait(-30min);
  EXPECT_EQ(sitting.seen().clock->left, 5s);
  sitting.wait(5s);
  EXPECT_EQ(sitting.position(), "3x3/3 b2 pass");
}

TEST(Clock, UndoTakesBackALostTurnToo) {
  Sitting sitting(timed);
  sitting.play("b2 a1");
  sitting.wait(5s);
  sitting.play("c3");
  sitting.send(command::Undo{});
  EXPECT_EQ(sitting.position(), "3x3/3 b2 a1");
}

TEST(NextGame, BeginsByItselfAfterThreeWatchedSeconds) {
  Sitting sitting({.next = NextGame::Automatic});
  sitting.play(starter_wins);
  sitting.wait(2s);
  sitting.send(command::Pause{});
  sitting.wait(1h);
  sitting.send(command::Resume{});
  EXPECT_EQ(sitting.seen().next_game_in, 1s);
  sitting.wait(1s);
  EXPECT_EQ(sitting.position(), "3x3/3");
  EXPECT_EQ(sitting.score(), "1-0-0");
}

}  // namespace
}  // namespace ttt
