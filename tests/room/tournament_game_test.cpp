#include "room/tournament_game.hpp"

#include "protocol/room_save.hpp"
#include "room/room_fixture.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

/// Two foxes, with a clock of five seconds. Their clients confirm.
struct TournamentGame : RoomFixture, testing::Test {
  TournamentGame() {
    room = new_tournament_room({{ReservedSeat{"host", Character::Fox, PlayerNumber{7}},
                                 ReservedSeat{"guest", Character::Fox, PlayerNumber{2}}},
                                Shape::classic(),
                                MoveClock::Five},
                               now);
    for (const Seat seat : both_seats) room.player(seat)->confirms = true;
  }

  void see(const SeatKey& key) {
    EXPECT_EQ(send(key, command::Seen{room.match.turn_id}), accepted);
    advance();
  }

  void begin() {
    see("host");
    see("guest");
  }

  void wait_for_deadline() {
    now = deadline(room, now).value();
    EXPECT_TRUE(advance());
  }
};

TEST_F(TournamentGame, BeginsWithItsClockOnceBothHaveSeenIt) {
  see("host");
  EXPECT_EQ(send("host", move("b2")), Refusal::NoOpponent);
  EXPECT_EQ(send("host", command::Resign{room.match.turn_id}), Refusal::NoOpponent);
  now += 10s;
  see("guest");
  EXPECT_EQ(deadline(room, now), now + 5s);
  EXPECT_TRUE(seen_by("host").match.actions.play);
}

TEST_F(TournamentGame, IsCalledOffWithNoLoserIfOneDoesNotCome) {
  see("host");
  EXPECT_EQ(deadline(room, now), now + time_to_arrive);
  wait_for_deadline();
  const GameOutcome no_show{.was_absent = {false, true}};
  EXPECT_EQ(outcome_of(room), no_show);
  EXPECT_EQ(deadline(room, now), std::nullopt);

  EXPECT_EQ(send("guest", command::Seen{room.match.turn_id}), Refusal::GameOver);
  room.guest->confirms = false;
  presence.host = false;
  advance();
  EXPECT_EQ(outcome_of(room), no_show);
  const RoomView shown = seen_by("host");
  EXPECT_EQ(shown.called_off, CallOff::NoShow);
  EXPECT_FALSE(shown.match.actions.play || shown.match.actions.start || shown.needs_seen);
}

TEST_F(TournamentGame, IsLostByTwoMissedTurnsInARowEvenByAPlayerWhoIsThere) {
  begin();
  wait_for_deadline();
  play("b2");
  EXPECT_EQ(outcome_of(room), std::nullopt);
  wait_for_deadline();
  EXPECT_EQ(outcome_of(room), (GameOutcome{true, Seat::Two, {true, false}}));
}

TEST_F(TournamentGame, CountsMissedTurnsForEachSeatAndNeverStopsItsClock) {
  begin();
  presence = {};
  wait_for_deadline();
  wait_for_deadline();
  EXPECT_EQ(position(), "3x3/3 pass pass");
  play("b2");
  wait_for_deadline();
  EXPECT_EQ(outcome_of(room), (GameOutcome{true, Seat::One, {false, true}}));
}

TEST_F(TournamentGame, HasNoRematchNoFreeSeatAndNoChangeOfCharacter) {
  begin();
  play("a1 b1 a2 b2 a3");
  EXPECT_FALSE(seen_by("guest").match.actions.rematch);
  EXPECT_EQ(send("guest", command::Rematch{room.match.turn_id}), Refusal::NotAllowed);
  EXPECT_EQ(send("guest", command::Join{Character::Cat}), Refusal::NotAllowed);
  EXPECT_EQ(send("guest", command::Invite{"another"}), Refusal::NotAllowed);
  EXPECT_EQ(send("third", command::Join{Character::Cat}), Refusal::RoomFull);
  EXPECT_FALSE(call_off(room, CallOff::Stopped));
  EXPECT_EQ(outcome_of(room), (GameOutcome{true, Seat::One}));
}

TEST_F(TournamentGame, BlamesNobodyWhenItIsStopped) {
  see("host");
  EXPECT_TRUE(call_off(room, CallOff::Stopped));
  EXPECT_EQ(outcome_of(room), GameOutcome{});
}

TEST_F(TournamentGame, IsStoredInAVersionThatTheFirstReleaseRefuses) {
  begin();
  play("b2");
  call_off(room, CallOff::Stopped);
  const std::string text = write_room(room);
  EXPECT_TRUE(text.starts_with(R"({"version":2,)"));
  room = *read_room(text);
  EXPECT_EQ(write_room(room), text);
  EXPECT_EQ(send("guest", move("a1")), Refusal::GameOver);
}

}  // namespace
}  // namespace ttt
