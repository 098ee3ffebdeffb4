#include "room/room.hpp"

#include <sstream>

#include <gtest/gtest.h>

#include "protocol/room_save.hpp"
#include "room/room_view.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr std::optional<Refusal> accepted;

/// A room whose seats have the keys "host" and "guest", with a clock that the test moves.
struct Meeting {
  explicit Meeting(MoveClock clock = MoveClock::Off, bool has_guest = true)
      : room(new_room({"host", Character::Cat}, Shape::classic(), clock, now)) {
    if (has_guest) send("guest", command::Join{Character::Dog});
  }

  template <class Kind>
  std::optional<Refusal> send(const SeatKey& key, const Kind& command, const std::string& id = "") {
    return apply_command(room, key, {id.empty() ? std::to_string(++sent) : id, command}, now)
        .refusal;
  }

  command::Play move(std::string_view cell) const { return {cell_of(cell), room.match.turn_id}; }

  void play(const std::string& cells) {
    std::istringstream words(cells);
    for (std::string cell; words >> cell;) {
      const SeatKey key = room.player(room.match.game().seat_to_move())->key;
      ASSERT_EQ(send(key, move(cell)), accepted) << cell;
    }
  }

  void rematch() {
    for (const char* key : {"host", "guest"}) send(key, command::Rematch{room.match.turn_id});
  }

  RoomView seen_by(const SeatKey& key, std::int64_t news_seen = 0) const {
    return view(room, room.seat_of(key), {}, news_seen, now);
  }

  std::string position() const { return to_string(room.match.game().position); }

  Instant now{1h};
  int sent = 0;
  Room room;
};

TEST(Room, WaitsForItsGuest) {
  Meeting meeting(MoveClock::Five, /*has_guest=*/false);
  const View shown = meeting.seen_by("host").match;
  EXPECT_EQ(shown.status.code, Status::Code::Waiting);
  EXPECT_FALSE(shown.actions.play || shown.actions.start || shown.actions.resign);
  EXPECT_EQ(meeting.send("host", meeting.move("b2")), Refusal::NoOpponent);
  EXPECT_FALSE(meeting.seen_by("host").can_join);
  EXPECT_TRUE(meeting.seen_by("friend").can_join);
}

TEST(Room, SeatsTheFirstToJoinWhoHasAToken) {
  Meeting meeting(MoveClock::Off, /*has_guest=*/false);
  const command::Join join{Character::Dog};
  EXPECT_EQ(meeting.send("", join), Refusal::NotSeated);
  EXPECT_EQ(meeting.send("host", join), accepted);
  EXPECT_FALSE(meeting.room.guest) << "nobody takes both seats";
  EXPECT_EQ(meeting.send("friend", join), accepted);
  EXPECT_EQ(meeting.send("latecomer", join), Refusal::RoomFull);
  EXPECT_EQ(meeting.seen_by("friend").seat, Seat::Two);
  EXPECT_FALSE(meeting.seen_by("latecomer").can_join);
}

TEST(Room, NeverLetsBothSidesShareACharacter) {
  Meeting meeting;
  meeting.send("host", command::Join{Character::Penguin});
  meeting.send("guest", command::Join{Character::Penguin});
  EXPECT_EQ(meeting.room.host.character, Character::Penguin);
  EXPECT_EQ(meeting.room.guest->character, Character::Unicorn);
}

TEST(Room, LetsEachPlayerMoveOnlyInTurnAndNoWatcherAtAll) {
  Meeting meeting;
  EXPECT_EQ(meeting.send("guest", meeting.move("b2")), Refusal::NotYourTurn);
  EXPECT_EQ(meeting.send("watcher", meeting.move("b2")), Refusal::NotSeated);
  EXPECT_EQ(meeting.send("watcher", command::React{Reaction::Clap}), Refusal::NotSeated);
  EXPECT_TRUE(meeting.seen_by("host").match.actions.play);
  EXPECT_FALSE(meeting.seen_by("guest").match.actions.play);
  EXPECT_FALSE(meeting.seen_by("watcher").match.actions.resign);
}

TEST(Room, HasNoUndoPauseOrSettings) {
  Meeting meeting;
  meeting.play("b2 a1");
  for (const Command& command : std::vector<Command>{
           command::Undo{}, command::NewGame{}, command::ClearScores{}, command::Pause{},
           command::Resume{}, command::Tick{}, command::Configure{}}) {
    EXPECT_EQ(meeting.send("host", command), Refusal::NotAllowed) << command.index();
  }
  EXPECT_FALSE(meeting.seen_by("host").match.actions.undo);
}

TEST(Room, GivesARepeatedCommandItsFirstAnswer) {
  Meeting meeting;
  const command::Play opening = meeting.move("b2");
  EXPECT_EQ(meeting.send("guest", opening, "same"), Refusal::NotYourTurn);
  EXPECT_EQ(meeting.send("host", opening, "same"), accepted);

  const std::string before = write_room(meeting.room);
  EXPECT_EQ(meeting.send("guest", opening, "same"), Refusal::NotYourTurn);
  EXPECT_EQ(meeting.send("host", opening, "same"), accepted);
  EXPECT_EQ(write_room(meeting.room), before);

  for (std::size_t i = 0; i < kept_receipts; ++i)
    meeting.send("host", command::React{Reaction::Wow});
  EXPECT_EQ(meeting.send("host", opening, "same"), Refusal::StaleTurn);
  EXPECT_EQ(meeting.position(), "3x3/3 b2");
}

TEST(Room, ResigningLosesEvenIfTheOpponentHasJustMoved) {
  for (const char* moves : {"", "b2", "b2 a1"}) {
    Meeting meeting;
    const command::Resign resign{meeting.room.match.turn_id};
    meeting.play(moves);
    EXPECT_EQ(meeting.send("host", resign), accepted);
    const View shown = meeting.seen_by("guest").match;
    EXPECT_EQ(shown.status, (Status{Status::Code::Won, Seat::Two}));
    EXPECT_EQ(shown.events.back(), (Event{Event::Kind::Won, Seat::Two}));
    EXPECT_EQ(shown.resigned, Seat::One);
    EXPECT_EQ(shown.seats[1].wins, 1);
    EXPECT_EQ(meeting.send("guest", resign), Refusal::GameOver);

    meeting.rematch();
    EXPECT_EQ(meeting.position(), "3x3/3/o") << "the first move is swapped";
  }
}

TEST(Room, ARematchTakesBothPlayersAndKeepsTheScore) {
  Meeting meeting;
  EXPECT_EQ(meeting.send("host", command::Rematch{meeting.room.match.turn_id}),
            Refusal::GameNotOver);
  meeting.play("a1 b1 a2 b2 a3");
  const command::Rematch rematch{meeting.room.match.turn_id};
  meeting.send("host", rematch);
  meeting.send("host", rematch);
  EXPECT_TRUE(meeting.room.match.game().is_over());
  EXPECT_FALSE(meeting.seen_by("host").match.actions.rematch);
  EXPECT_TRUE(meeting.seen_by("guest").match.actions.rematch);

  meeting.send("guest", rematch);
  const View shown = meeting.seen_by("guest").match;
  EXPECT_TRUE(shown.actions.play);
  EXPECT_EQ(shown.seats[0].wins, 1);
  EXPECT_EQ(shown.wants_rematch, std::nullopt);
}

TEST(Room, RefusesWhatWasMeantForTheGameBeforeARematch) {
  Meeting meeting;
  meeting.play("a1 b1 a2 b2 a3");
  const TurnId old = meeting.room.match.turn_id;
  meeting.rematch();
  EXPECT_EQ(meeting.send("guest", command::Play{cell_of("c3"), old}), Refusal::StaleTurn);
  EXPECT_EQ(meeting.send("guest", command::Resign{old}), Refusal::StaleTurn);
  EXPECT_EQ(meeting.send("guest", command::Start{old}), Refusal::StaleTurn);
  EXPECT_EQ(meeting.send("guest", command::Rematch{old}), Refusal::StaleTurn);
}

TEST(Room, AMoveThatRacesTheDeadlineHasOneOutcome) {
  Meeting early(MoveClock::Five);
  early.play("b2");
  Meeting late = early;

  early.now += 4'999ms;
  EXPECT_FALSE(apply_timeout(early.room, early.now));
  EXPECT_EQ(early.send("guest", early.move("a1")), accepted);

  late.now += 5s;
  EXPECT_EQ(late.send("guest", late.move("a1")), Refusal::TimeIsUp);
  EXPECT_TRUE(apply_timeout(late.room, late.now));
  EXPECT_EQ(late.position(), "3x3/3 b2 pass");
}

TEST(Room, ItsClockStopsWhenBothHaveGoneUntilEitherStartsIt) {
  Meeting meeting(MoveClock::Five);
  EXPECT_EQ(meeting.send("guest", command::Start{}), accepted);
  for (const bool is_up : {true, true, false}) {
    meeting.now += 5s;
    EXPECT_EQ(apply_timeout(meeting.room, meeting.now), is_up);
  }
  EXPECT_EQ(meeting.seen_by("host").match.status.code, Status::Code::Stalled);
  EXPECT_EQ(meeting.send("host", command::Start{}), accepted);
  EXPECT_TRUE(meeting.seen_by("watcher").match.clock->is_running);
}

TEST(Room, TellsEachPieceOfNewsOnce) {
  Meeting meeting;
  const std::int64_t seen = meeting.room.news_count;
  meeting.play("b2");
  meeting.send("guest", command::React{Reaction::Wow});
  const RoomView shown = meeting.seen_by("watcher", seen);
  EXPECT_EQ(shown.match.events,
            (std::vector<Event>{{Event::Kind::Moved, Seat::One, cell_of("b2")}}));
  EXPECT_EQ(shown.reactions, (std::vector<Reacted>{{Seat::Two, Reaction::Wow}}));
  EXPECT_TRUE(meeting.seen_by("watcher", meeting.room.news_count).reactions.empty());
}

RoomCommand random_order(const Match& match, Random& random) {
  RoomCommand order{std::to_string(random.below(100)), command::Start{}};
  const TurnId turn{static_cast<std::int64_t>(match.turn_id) - (random.below(8) == 0 ? 1 : 0)};
  switch (random.below(24)) {
    case 0: order.command = command::Join{static_cast<Character>(random.below(3))}; break;
    case 1: order.command = command::React{static_cast<Reaction>(random.below(6))}; break;
    case 2: order.command = command::Resign{turn}; break;
    case 3: break;
    case 4:
    case 5:
    case 6:
    case 7: order.command = command::Rematch{turn}; break;
    default: order.command = command::Play{{random.below(3), random.below(3)}, turn};
  }
  return order;
}

TEST(Room, PlaysOnTheSameAfterBeingStored) {
  const std::vector<SeatKey> keys{"host", "guest", "host", "guest", "third"};
  Random random(1);
  Meeting meeting(MoveClock::Five, /*has_guest=*/false);
  int games = 0;
  for (int round = 0; round < 1'000 && !HasFailure(); ++round) {
    const std::string before = write_room(meeting.room);
    auto twin = read_room(before);
    ASSERT_TRUE(twin) << twin.error().message;

    meeting.now += Millis(random.below(2'000) - 200);
    const SeatKey key = random.pick(keys);
    const RoomCommand order = random_order(meeting.room.match, random);
    const bool was_over = meeting.room.match.game().is_over();
    const CommandResult answer = apply_command(meeting.room, key, order, meeting.now);
    EXPECT_EQ(apply_command(*twin, key, order, meeting.now).refusal, answer.refusal);
    EXPECT_TRUE(answer.has_changed || write_room(meeting.room) == before);
    EXPECT_EQ(apply_timeout(*twin, meeting.now), apply_timeout(meeting.room, meeting.now));
    EXPECT_EQ(write_room(*twin), write_room(meeting.room));

    if (!was_over && meeting.room.match.game().is_over()) ++games;
    const Score& score = meeting.room.match.table.score;
    EXPECT_EQ(score.wins[0] + score.wins[1] + score.draws, games);
  }
  EXPECT_GT(games, 10);
}

TEST(StoredRoom, IsRefusedIfDamagedOrNewer) {
  const std::string text = write_room(Meeting().room);
  const auto fault_with = [&](const std::string& old, const std::string& replacement) {
    const auto room = read_room(std::string(text).replace(text.find(old), old.size(), replacement));
    return room ? std::nullopt : std::optional(room.error().kind);
  };
  EXPECT_EQ(fault_with(R"("version":1)", R"("version":2)"), SaveError::Kind::Newer);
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
  EXPECT_FALSE(read_save(write_save(Meeting().room.match), Random(0)));
}

}  // namespace
}  // namespace ttt
