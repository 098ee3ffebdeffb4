#include "online/digests.hpp"
#include "online/limits.hpp"
#include "online/node_fixture.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr auto code = "BDFGHJ";
constexpr ClientId teacher{1};
constexpr ClientId fox{2};
constexpr ClientId cat{3};
constexpr ClientId fox_in_room{4};
constexpr ClientId cat_in_room{5};
constexpr ClientId visitor{6};

/// The teacher and Fox are on node `a`, and Cat is on node `b`. The clock has five seconds.
class TournamentOnTwoNodes : public NodeFixture {
 protected:
  void SetUp() override {
    a.run_round({{code, job::EnterTournament{teacher, "teacher", options}},
                 {code, job::EnterTournament{fox, "fox"}},
                 send(fox, tournament_command::Join{Character::Fox})});
    b.run_round({{code, job::EnterTournament{cat, "cat"}},
                 send(cat, tournament_command::Join{Character::Cat})});
    pass_time(4s, {&a, &b});
    a.run_round({send(teacher, tournament_command::Start{})});
  }

  static Job send(ClientId client, TournamentCommand command) {
    return {code, job::ApplyInTournament{client, {"id", command}}};
  }

  /// Both come to the first game on node `a`, and Fox has a win in one.
  void begin_game() {
    a.run_round({{room, job::Enter{fox_in_room, "fox"}}, {room, job::Enter{cat_in_room, "cat"}}});
    for (const char* cell : {"a1", "b1", "a2", "b2"}) a.run_round({move(cell)});
  }

  Job move(const std::string& cell) {
    ++turn;
    return {room, job::Apply{turn % 2 == 1 ? fox_in_room : cat_in_room,
                             {cell, command::Play{cell_of(cell), TurnId{turn}}}}};
  }

  Message seen_on(ServiceNode& node, const SeatKey& key) {
    inbox.erase(visitor);
    node.run_round({{code, job::EnterTournament{visitor, key}}});
    node.run_round({{code, job::Leave{visitor}}});
    return inbox[visitor].at(0);
  }

  TournamentOptions options{.clock = MoveClock::Five, .minutes = 5};
  RoomId room = room_id_of("teacher", GameNumber{1});
  std::int64_t turn = 0;
};

TEST_F(TournamentOnTwoNodes, NamesAGameOnlyOnceItsRoomIsStored) {
  EXPECT_EQ(last(fox, "tournament")["you"]["status"], "playing");
  EXPECT_TRUE(last(fox, "tournament")["games"].empty());
  EXPECT_EQ(a.time_until_due(), 0ms);
  a.run_round({});
  a.run_round({});
  EXPECT_EQ(last(fox, "tournament")["games"][0]["room"], room);
  b.run_round({{room, job::Enter{cat_in_room, "cat"}}});
  EXPECT_EQ(last(cat_in_room)["you"], "two");
  EXPECT_EQ(last(cat_in_room)["players"]["one"]["number"], 1);
}

TEST_F(TournamentOnTwoNodes, ScoresOnceAResultThatBothNodesSee) {
  b.run_round({{code, job::Invalidate{}}});
  begin_game();
  a.run_round({move("a3")});
  b.run_round({{room, job::Invalidate{}}});
  pass_time(4s, {&b, &a});
  EXPECT_EQ(last(fox, "tournament")["you"]["points"], 2);
  EXPECT_EQ(last(cat, "tournament")["you"]["losses"], 1);
  EXPECT_EQ(last(cat, "tournament")["games"], last(fox, "tournament")["games"]);
  EXPECT_EQ(metrics.rooms_created, 2);
}

TEST_F(TournamentOnTwoNodes, ScoresOnceAResultWhoseCommitSeemedToFail) {
  begin_game();
  a.run_round({move("a3")});
  store.fault = FaultyStore::Fault::LosesAnswer;
  a.run_round({});
  EXPECT_EQ(last(fox, "error")["error"], "unavailable");
  store.fault = FaultyStore::Fault::None;
  pass_time(4s, {&a, &b});
  EXPECT_EQ(seen_on(a, "fox")["you"]["points"], 2);
}

TEST_F(TournamentOnTwoNodes, ScoresAResultThatACrashCutOff) {
  begin_game();
  a.run_round({move("a3")});
  ServiceNode restarted = node(3);
  pass_time(1s, {&restarted});
  EXPECT_EQ(seen_on(restarted, "fox")["you"]["points"], 2);
}

TEST_F(TournamentOnTwoNodes, RunsToItsEndAfterACrashThoughNobodyComesBack) {
  begin_game();
  ServiceNode restarted = node(3);
  pass_time(5min + 1s, {&restarted});
  EXPECT_EQ(metrics.open_rooms + metrics.open_tournaments, 0);
  const Message seen = seen_on(restarted, "cat");
  EXPECT_EQ(seen["phase"], "ended");
  EXPECT_EQ(seen["you"]["wins"], 1) << "Fox was the first to miss two turns";
}

TEST_F(TournamentOnTwoNodes, LosesNoTimeWhileTheServiceIsDown) {
  pass_time(1min, {&a, &b});
  steady += 1h;
  ServiceNode restarted = node(3);
  EXPECT_NEAR(seen_on(restarted, "teacher")["timeLeft"].get<int>(), 240'000, 2'000);
}

TEST_F(TournamentOnTwoNodes, CallsOffTheGameOfAPlayerWhoIsRemovedOnAnotherNode) {
  begin_game();
  b.run_round({{code, job::EnterTournament{visitor, "teacher"}},
               send(visitor, tournament_command::Remove{PlayerNumber{2}})});
  pass_time(4s, {&a, &b});
  EXPECT_EQ(last(fox_in_room)["calledOff"], "stopped");
  EXPECT_EQ(last(fox, "tournament")["you"]["status"], "alone");
  EXPECT_EQ(last(cat, "tournament")["you"]["status"], "removed");
}

TEST_F(TournamentOnTwoNodes, FreesThePlayersOfADamagedRoom) {
  const std::vector<StoredRecord> damaged{{room, 1, "{"}};
  store.write(RecordKind::Room, damaged, std::chrono::floor<std::chrono::seconds>(Instant(steady)));
  pass_time(1s, {&a});
  EXPECT_EQ(last(fox, "tournament")["games"][0]["room"], room_id_of("teacher", GameNumber{2}));
  EXPECT_EQ(store.read(RecordKind::Room, std::vector{room}), damaged);
}

TEST_F(TournamentOnTwoNodes, KeepsItsCodeFromAnotherTeacher) {
  b.run_round({{code, job::EnterTournament{visitor, "other teacher", options}},
               send(visitor, tournament_command::End{})});
  EXPECT_EQ(inbox[visitor].size(), 1U);
  EXPECT_EQ(last(visitor, "error")["error"], "code-taken");
  EXPECT_EQ(seen_on(b, "teacher")["phase"], "running");
}

TEST_F(TournamentOnTwoNodes, Expires) {
  a.run_round({send(teacher, tournament_command::Stop{})});
  pass_time(4s, {&a, &b});
  steady += tournament_lifetime - 2h;
  a.run_round({});
  EXPECT_EQ(seen_on(a, "teacher")["phase"], "ended");
  steady += 3h;
  a.run_round({});
  EXPECT_EQ(seen_on(a, "teacher")["error"], "no-such-tournament");
}

}  // namespace
}  // namespace ttt
