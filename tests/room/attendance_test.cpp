#include "room/attendance.hpp"

#include <array>
#include <cstdint>

#include <gtest/gtest.h>

#include "match/pending.hpp"
#include "protocol/room_save.hpp"
#include "room/room_fixture.hpp"
#include "support/seeds.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

/// A five-second room whose host's client confirms what it shows, and has shown nothing yet.
RoomFixture room_with_unseen_guest() {
  RoomFixture fixture(MoveClock::Five, /*has_guest=*/false);
  fixture.room.host.confirms = true;
  fixture.send("guest", command::Join{Character::Dog});
  fixture.room.guest->confirms = true;
  return fixture;
}

bool let_time_run_out(RoomFixture& fixture) {
  fixture.now += 5s;
  return fixture.advance();
}

TEST(Attendance, NoClockRunsAgainstAHostWhoIsSendingTheLink) {
  RoomFixture fixture = room_with_unseen_guest();
  EXPECT_EQ(fixture.seen_by("guest").waiting_for, Seat::One);
  EXPECT_FALSE(fixture.seen_by("guest").match.actions.start);
  fixture.send("guest", command::Start{});
  EXPECT_FALSE(let_time_run_out(fixture));

  EXPECT_TRUE(fixture.seen_by("host").needs_seen);
  EXPECT_EQ(fixture.send("host", command::Seen{fixture.room.match.turn_id}), accepted);
  const RoomView shown = fixture.seen_by("host");
  EXPECT_EQ(shown.waiting_for, std::nullopt);
  EXPECT_TRUE(shown.match.clock->is_running);
  EXPECT_EQ(shown.match.clock->left, 5s);
}

TEST(Attendance, AGameBeginsOnlyWithBothThereAtOnce) {
  RoomFixture fixture = room_with_unseen_guest();
  fixture.presence.guest = false;
  fixture.advance();
  fixture.send("host", command::Seen{fixture.room.match.turn_id});
  EXPECT_FALSE(fixture.seen_by("host").match.actions.play);
  EXPECT_FALSE(fixture.seen_by("host").match.seats[0].is_to_move);
  EXPECT_EQ(fixture.send("host", fixture.move("b2")), Refusal::NoOpponent);

  fixture.presence.guest = true;
  fixture.send("guest", command::Seen{fixture.room.match.turn_id});
  EXPECT_EQ(fixture.send("host", fixture.move("b2")), accepted);
}

TEST(Attendance, AClientThatDoesNotConfirmIsProtectedWhileItIsAway) {
  RoomFixture fixture(MoveClock::Five);
  fixture.presence.guest = false;
  fixture.play("b2");
  EXPECT_FALSE(let_time_run_out(fixture));
  fixture.presence.guest = true;
  fixture.advance();
  EXPECT_TRUE(let_time_run_out(fixture));
  EXPECT_EQ(fixture.position(), "3x3/3 b2 pass");
}

TEST(Attendance, APlayerWhoIsAwayAndMissesTwoTurnsLoses) {
  RoomFixture fixture(MoveClock::Five);
  fixture.play("b2 a1 c3");
  let_time_run_out(fixture);
  let_time_run_out(fixture);
  ASSERT_EQ(fixture.seen_by("guest").match.status, (Status{Status::Code::Stalled, Seat::One}));
  fixture.presence.host = false;
  fixture.send("guest", command::Start{});
  let_time_run_out(fixture);
  EXPECT_EQ(fixture.seen_by("guest").match.status, (Status{Status::Code::Won, Seat::Two}));
  EXPECT_TRUE(fixture.seen_by("guest").was_forfeited);

  fixture.rematch();
  EXPECT_FALSE(fixture.seen_by("guest").was_forfeited);
}

TEST(Attendance, StartAfterAStopPassesTheTurnOfAnIdlePlayer) {
  RoomFixture fixture(MoveClock::Five);
  fixture.play("b2 a1 c3");
  let_time_run_out(fixture);
  let_time_run_out(fixture);
  fixture.send("guest", command::Start{});
  let_time_run_out(fixture);
  EXPECT_EQ(fixture.seen_by("guest").match.status, (Status{Status::Code::TimeUp, Seat::Two}));
}

TEST(NextRoom, IsOfferedOnlyToTheOpponentUntilItsMakerPlaysOn) {
  RoomFixture fixture;
  fixture.play("a1 b1 a2 b2 a3");
  EXPECT_EQ(fixture.send("host", command::Invite{"next"}), accepted);
  fixture.room = *read_room(write_room(fixture.room));
  EXPECT_EQ(fixture.seen_by("guest").next_room, "next");
  EXPECT_EQ(fixture.seen_by("host").next_room, std::nullopt);
  EXPECT_EQ(fixture.seen_by("watcher").next_room, std::nullopt);
  fixture.rematch();
  EXPECT_EQ(fixture.seen_by("guest").next_room, std::nullopt);
}

TEST(Attendance, AHeldClockIsStoredInVersion1AsOneThatWaitsForStart) {
  RoomFixture fixture(MoveClock::Five);
  fixture.presence.guest = false;
  fixture.play("b2");
  const std::string stored = write_room(fixture.room);
  for (const auto* field : {R"("held":true)", R"("started":false)"}) {
    EXPECT_NE(stored.find(field), std::string::npos) << field;
  }
  EXPECT_TRUE(stored.starts_with(R"({"version":1,)")) << stored;
}

/// Two people who come, go, look away and play at random. What each has seen and missed is recorded
/// here, apart from the room's own records.
class Walk {
 public:
  explicit Walk(std::uint64_t seed) : random_(seed) {
    fixture_.room.host.confirms = random_.below(4) > 0;
    fixture_.send("guest", command::Join{Character::Dog});
    fixture_.room.guest->confirms = random_.below(4) > 0;
    people_[1].has_seen_game = true;
    look();
  }

  void step() {
    const Seat seat = random_.pick(both_seats);
    Person& who = person(seat);
    const int choice = random_.below(12);
    if (choice == 0) who.is_connected = !who.is_connected;
    if (choice == 1) who.is_hidden = !who.is_hidden;
    if (choice > 4 && is_looking(seat)) act(seat);
    settle();
    if (choice >= 2 && choice <= 4) wait(Millis(random_.below(7'000)));
    fixture_.room = *read_room(write_room(fixture_.room));
    EXPECT_FALSE(fixture_.advance()) << "a room at rest causes no writes";
  }

  /// Whatever has happened, two people who come back can play on.
  void expect_nobody_stranded() {
    for (Person& each : people_) each.is_connected = true, each.is_hidden = false;
    settle();
    const View shown = view_of(game().seat_to_move()).match;
    EXPECT_TRUE(shown.is_over || shown.actions.play);
    EXPECT_TRUE(shown.is_over || shown.actions.start || shown.clock->is_running);
    EXPECT_EQ(view_of(Seat::One).waiting_for, std::nullopt);
  }

  int games = 0;
  int forfeits = 0;
  int holds = 0;

 private:
  struct Person {
    bool is_connected = true;
    bool is_hidden = false;
    bool has_seen_game = false;
    bool has_moved = false;
    int missed = 0;
  };

  Person& person(Seat seat) { return people_[static_cast<int>(seat)]; }
  const Game& game() const { return fixture_.room.match.game(); }
  static SeatKey key(Seat seat) { return seat == Seat::One ? "host" : "guest"; }
  RoomView view_of(Seat seat) const { return fixture_.seen_by(key(seat)); }

  bool is_looking(Seat seat) {
    return person(seat).is_connected &&
           !(person(seat).is_hidden && fixture_.room.player(seat)->confirms);
  }

  void settle() {
    fixture_.presence = {people_[0].is_connected, people_[1].is_connected};
    fixture_.advance();
    look();
  }

  void look() {
    for (const Seat seat : both_seats) {
      if (!is_looking(seat)) continue;
      person(seat).has_seen_game = true;
      const RoomView shown = view_of(seat);
      if (shown.needs_seen) fixture_.send(key(seat), command::Seen{shown.match.turn_id});
    }
  }

  /// Tries commands whether or not the view offers them, as a careless client would.
  void act(Seat seat) {
    const TurnId turn = fixture_.room.match.turn_id;
    if (game().is_over()) {
      fixture_.send(key(seat), command::Rematch{turn});
      if (game().is_over()) return;
      ++games;
      for (Person& each : people_) each = {each.is_connected, each.is_hidden};
    } else if (random_.below(4) == 0) {
      fixture_.send(key(seat), command::Start{turn});
    } else if (!fixture_.send(key(seat),
                              command::Play{{random_.below(3), random_.below(3)}, turn})) {
      const bool opponent_has_seen = person(other(seat)).has_seen_game;
      EXPECT_TRUE(opponent_has_seen || !fixture_.room.player(seat)->confirms);
      EXPECT_TRUE(opponent_has_seen || !game().is_over()) << "nobody loses unseen";
      person(seat).has_moved = true;
      person(seat).missed = 0;
    }
  }

  void wait(Millis time) {
    const Seat seat = game().seat_to_move();
    Person& mover = person(seat);
    const ClockView clock = *view_of(seat).match.clock;
    if (fixture_.room.is_clock_held) ++holds;
    if (clock.is_running) {
      EXPECT_TRUE(mover.has_seen_game) << "no clock runs unseen";
      EXPECT_TRUE(mover.has_moved || mover.is_connected) << "a first move waits for its player";
    }
    fixture_.now += time;
    const bool is_up = clock.is_running && time >= clock.left;
    EXPECT_EQ(fixture_.advance(), is_up);
    if (is_up) {
      const bool loses = ++mover.missed >= 2 && !mover.is_connected && mover.has_moved &&
                         person(other(seat)).has_moved;
      EXPECT_EQ(game().winner(), loses ? std::optional(other(seat)) : std::nullopt);
      EXPECT_EQ(view_of(seat).was_forfeited, loses);
      if (loses) ++forfeits;
    }
    look();
  }

  Random random_;
  RoomFixture fixture_{MoveClock::Five, /*has_guest=*/false};
  std::array<Person, 2> people_{};
};

TEST(Attendance, NobodyLosesUnseenAndNobodyIsStranded) {
  const auto seeds = test_seeds(20);
  int games = 0;
  int forfeits = 0;
  int holds = 0;
  for (const std::uint64_t seed : seeds) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Walk walk(seed);
    for (int step = 1; step <= 300 && !HasFailure(); ++step) {
      walk.step();
      if (step % 50 == 0) walk.expect_nobody_stranded();
    }
    games += walk.games;
    forfeits += walk.forfeits;
    holds += walk.holds;
  }
  RecordProperty("games", games);
  RecordProperty("forfeits", forfeits);
  EXPECT_GT(games, std::ssize(seeds) / 2);
  EXPECT_GT(forfeits, 0);
  EXPECT_GT(holds, 0);
}

}  // namespace
}  // namespace ttt
