#include "room/room.hpp"

#include <gtest/gtest.h>

#include "protocol/room_save.hpp"
#include "room/room_fixture.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

TEST(Room, WaitsForItsGuest) {
  RoomFixture fixture(MoveClock::Five, /*has_guest=*/false);
  const View shown = fixture.seen_by("host").match;
  EXPECT_EQ(shown.status.code, Status::Code::Waiting);
  EXPECT_FALSE(shown.actions.play || shown.actions.start || shown.actions.resign);
  EXPECT_EQ(fixture.send("host", fixture.move("b2")), Refusal::NoOpponent);
  EXPECT_FALSE(fixture.seen_by("host").can_join);
  EXPECT_TRUE(fixture.seen_by("friend").can_join);
}

TEST(Room, SeatsTheFirstToJoinWhoHasAToken) {
  RoomFixture fixture(MoveClock::Off, /*has_guest=*/false);
  const command::Join join{Character::Dog};
  EXPECT_EQ(fixture.send("", join), Refusal::NotSeated);
  EXPECT_EQ(fixture.send("host", join), accepted);
  EXPECT_FALSE(fixture.room.guest) << "nobody takes both seats";
  EXPECT_EQ(fixture.send("friend", join), accepted);
  EXPECT_EQ(fixture.send("latecomer", join), Refusal::RoomFull);
  EXPECT_EQ(fixture.seen_by("friend").seat, Seat::Two);
  EXPECT_FALSE(fixture.seen_by("latecomer").can_join);
}

TEST(Room, NeverLetsBothSidesShareACharacter) {
  RoomFixture fixture;
  fixture.send("host", command::Join{Character::Penguin});
  fixture.send("guest", command::Join{Character::Penguin});
  EXPECT_EQ(fixture.room.host.character, Character::Penguin);
  EXPECT_EQ(fixture.room.guest->character, Character::Unicorn);
}

TEST(Room, LetsEachPlayerMoveOnlyInTurnAndNoWatcherAtAll) {
  RoomFixture fixture;
  EXPECT_EQ(fixture.send("guest", fixture.move("b2")), Refusal::NotYourTurn);
  EXPECT_EQ(fixture.send("watcher", fixture.move("b2")), Refusal::NotSeated);
  EXPECT_EQ(fixture.send("watcher", command::React{Reaction::Clap}), Refusal::NotSeated);
  EXPECT_TRUE(fixture.seen_by("host").match.actions.play);
  EXPECT_FALSE(fixture.seen_by("guest").match.actions.play);
  EXPECT_FALSE(fixture.seen_by("watcher").match.actions.resign);
}

TEST(Room, HasNoUndoPauseOrSettings) {
  RoomFixture fixture;
  fixture.play("b2 a1");
  for (const Command& command : std::vector<Command>{
           command::Undo{}, command::NewGame{}, command::ClearScores{}, command::Pause{},
           command::Resume{}, command::Tick{}, command::Configure{}}) {
    EXPECT_EQ(fixture.send("host", command), Refusal::NotAllowed) << command.index();
  }
  EXPECT_FALSE(fixture.seen_by("host").match.actions.undo);
}

TEST(Room, GivesARepeatedCommandItsFirstAnswer) {
  RoomFixture fixture;
  const command::Play opening = fixture.move("b2");
  EXPECT_EQ(fixture.send("guest", opening, "same"), Refusal::NotYourTurn);
  EXPECT_EQ(fixture.send("host", opening, "same"), accepted);

  const std::string before = write_room(fixture.room);
  EXPECT_EQ(fixture.send("guest", opening, "same"), Refusal::NotYourTurn);
  EXPECT_EQ(fixture.send("host", opening, "same"), accepted);
  EXPECT_EQ(write_room(fixture.room), before);

  for (std::size_t i = 0; i < kept_receipts; ++i)
    fixture.send("host", command::React{Reaction::Wow});
  EXPECT_EQ(fixture.send("host", opening, "same"), Refusal::StaleTurn);
  EXPECT_EQ(fixture.position(), "3x3/3 b2");
}

TEST(Room, ResigningLosesEvenIfTheOpponentHasJustMoved) {
  for (const char* moves : {"", "b2", "b2 a1"}) {
    RoomFixture fixture;
    const command::Resign resign{fixture.room.match.turn_id};
    fixture.play(moves);
    EXPECT_EQ(fixture.send("host", resign), accepted);
    const View shown = fixture.seen_by("guest").match;
    EXPECT_EQ(shown.status, (Status{Status::Code::Won, Seat::Two}));
    EXPECT_EQ(shown.events.back(), (Event{Event::Kind::Won, Seat::Two}));
    EXPECT_EQ(shown.resigned, Seat::One);
    EXPECT_EQ(shown.seats[1].wins, 1);
    EXPECT_EQ(fixture.send("guest", resign), Refusal::GameOver);

    fixture.rematch();
    EXPECT_EQ(fixture.position(), "3x3/3/o") << "the first move is swapped";
  }
}

TEST(Room, ARematchTakesBothPlayersAndKeepsTheScore) {
  RoomFixture fixture;
  EXPECT_EQ(fixture.send("host", command::Rematch{fixture.room.match.turn_id}),
            Refusal::GameNotOver);
  fixture.play("a1 b1 a2 b2 a3");
  const command::Rematch rematch{fixture.room.match.turn_id};
  fixture.send("host", rematch);
  fixture.send("host", rematch);
  EXPECT_TRUE(fixture.room.match.game().is_over());
  EXPECT_FALSE(fixture.seen_by("host").match.actions.rematch);
  EXPECT_TRUE(fixture.seen_by("guest").match.actions.rematch);

  fixture.send("guest", rematch);
  const View shown = fixture.seen_by("guest").match;
  EXPECT_TRUE(shown.actions.play);
  EXPECT_EQ(shown.seats[0].wins, 1);
  EXPECT_EQ(shown.wants_rematch, std::nullopt);
}

TEST(Room, RefusesWhatWasMeantForTheGameBeforeARematch) {
  RoomFixture fixture;
  fixture.play("a1 b1 a2 b2 a3");
  const TurnId old = fixture.room.match.turn_id;
  fixture.rematch();
  EXPECT_EQ(fixture.send("guest", command::Play{cell_of("c3"), old}), Refusal::StaleTurn);
  EXPECT_EQ(fixture.send("guest", command::Resign{old}), Refusal::StaleTurn);
  EXPECT_EQ(fixture.send("guest", command::Start{old}), Refusal::StaleTurn);
  EXPECT_EQ(fixture.send("guest", command::Rematch{old}), Refusal::StaleTurn);
}

TEST(Room, AMoveThatRacesTheDeadlineHasOneOutcome) {
  RoomFixture early(MoveClock::Five);
  early.play("b2");
  RoomFixture late = early;

  early.now += 4'999ms;
  EXPECT_FALSE(early.advance());
  EXPECT_EQ(early.send("guest", early.move("a1")), accepted);

  late.now += 5s;
  EXPECT_EQ(late.send("guest", late.move("a1")), Refusal::TimeIsUp);
  EXPECT_TRUE(late.advance());
  EXPECT_EQ(late.position(), "3x3/3 b2 pass");
}

TEST(Room, ItsClockStopsWhenBothHaveGoneUntilEitherStartsIt) {
  RoomFixture fixture(MoveClock::Five);
  EXPECT_EQ(fixture.send("guest", command::Start{}), accepted);
  for (const bool is_up : {true, true, false}) {
    fixture.now += 5s;
    EXPECT_EQ(fixture.advance(), is_up);
  }
  EXPECT_EQ(fixture.seen_by("host").match.status.code, Status::Code::Stalled);
  EXPECT_EQ(fixture.send("host", command::Start{}), accepted);
  EXPECT_TRUE(fixture.seen_by("watcher").match.clock->is_running);
}

TEST(Room, TellsEachPieceOfNewsOnce) {
  RoomFixture fixture;
  const std::int64_t seen = fixture.room.news_count;
  fixture.play("b2");
  fixture.send("guest", command::React{Reaction::Wow});
  const RoomView shown = fixture.seen_by("watcher", seen);
  EXPECT_EQ(shown.match.events,
            (std::vector<Event>{{Event::Kind::Moved, Seat::One, cell_of("b2")}}));
  EXPECT_EQ(shown.reactions, (std::vector<Reacted>{{Seat::Two, Reaction::Wow}}));
  EXPECT_TRUE(fixture.seen_by("watcher", fixture.room.news_count).reactions.empty());
}

RoomCommand random_command(const Match& match, Random& random) {
  RoomCommand request{std::to_string(random.below(100)), command::Start{}};
  const TurnId turn{static_cast<std::int64_t>(match.turn_id) - (random.below(8) == 0 ? 1 : 0)};
  switch (random.below(24)) {
    case 0: request.command = command::Join{static_cast<Character>(random.below(3))}; break;
    case 1: request.command = command::React{static_cast<Reaction>(random.below(6))}; break;
    case 2: request.command = command::Resign{turn}; break;
    case 3: break;
    case 4:
    case 5:
    case 6:
    case 7: request.command = command::Rematch{turn}; break;
    default: request.command = command::Play{{random.below(3), random.below(3)}, turn};
  }
  return request;
}

TEST(Room, PlaysOnTheSameAfterBeingStored) {
  const std::vector<SeatKey> keys{"host", "guest", "host", "guest", "third"};
  Random random(1);
  RoomFixture fixture(MoveClock::Five, /*has_guest=*/false);
  int games = 0;
  for (int round = 0; round < 1'000 && !HasFailure(); ++round) {
    const std::string before = write_room(fixture.room);
    auto twin = read_room(before);
    ASSERT_TRUE(twin) << twin.error().message;

    fixture.now += Millis(random.below(2'000) - 200);
    fixture.presence = {random.below(4) > 0, random.below(4) > 0};
    const SeatKey key = random.pick(keys);
    const RoomCommand request = random_command(fixture.room.match, random);
    const bool was_over = fixture.room.match.game().is_over();
    const CommandResult result = apply_command(fixture.room, key, request, fixture.now);
    EXPECT_EQ(apply_command(*twin, key, request, fixture.now).refusal, result.refusal);
    EXPECT_TRUE(result.has_changed || write_room(fixture.room) == before);
    EXPECT_EQ(advance(*twin, fixture.presence, fixture.now), fixture.advance());
    EXPECT_EQ(write_room(*twin), write_room(fixture.room));

    if (!was_over && fixture.room.match.game().is_over()) ++games;
    const Score& score = fixture.room.match.table.score;
    EXPECT_EQ(score.wins[0] + score.wins[1] + score.draws, games);
  }
  EXPECT_GT(games, 10);
}

TEST(StoredRoom, IsRefusedIfDamagedOrNewer) {
  const std::string text = write_room(RoomFixture().room);
  const auto fault_with = [&](const std::string& old, const std::string& replacement) {
    const auto room = read_room(std::string(text).replace(text.find(old), old.size(), replacement));
    return room ? std::nullopt : std::optional(room.error().kind);
  };
  EXPECT_EQ(fault_with(R"("version":1)", R"("version":3)"), SaveError::Kind::Newer);
  EXPECT_EQ(fault_with("}", ""), SaveError::Kind::Damaged);
  EXPECT_EQ(fault_with(R"("key":"host")", R"("key":"")"), SaveError::Kind::Damaged);
  EXPECT_EQ(fault_with(R"("nodes":[])", R"("nodes":[1])"), SaveError::Kind::Damaged);
  EXPECT_EQ(fault_with(R"("online")", R"("two")"), SaveError::Kind::Damaged);
}

TEST(LocalMatch, CannotBeTakenOnline) {
  const Instant now{};
  const Match match = new_match({}, Shape::classic(), Random(0), now);
  for (const Command& command :
       std::vector<Command>{command::Configure{.opponent = Opponent::Online},
                            command::Resign{match.turn_id}, command::Rematch{match.turn_id}}) {
    EXPECT_FALSE(step(match, Actor::Local, command, now)) << command.index();
  }
  EXPECT_FALSE(read_save(write_save(RoomFixture().room.match), Random(0)));
}

}  // namespace
}  // namespace ttt
