#include "online/node_fixture.hpp"
#include "support/positions.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr ClientId host{1};
constexpr ClientId guest{2};
constexpr ClientId third{3};

class TwoNodes : public NodeFixture {
 protected:
  /// The host on node `a` and the guest on node `b`, with a five-second clock.
  void SetUp() override {
    a.run_round(
        {{"r", job::Enter{host, "host",
                          RoomOptions{Character::Cat, Shape::classic(), MoveClock::Five}}}});
    b.run_round({{"r", job::Enter{guest, "guest"}},
                 {"r", job::Apply{guest, {"j", command::Join{Character::Dog}}}}});
    pass_time(4s, {&a, &b});
  }

  static Job move(ClientId client, const std::string& cell, std::int64_t turn) {
    return {"r", job::Apply{client, {cell, command::Play{cell_of(cell), TurnId{turn}}}}};
  }

  std::string position(ClientId client) { return last(client)["view"]["position"]; }
  bool sees_guest_away() { return last(host)["players"]["two"]["away"]; }
};

TEST_F(TwoNodes, ShowAMoveAtTheNotificationOrElseAtTheNextPoll) {
  a.run_round({move(host, "b2", 1)});
  EXPECT_EQ(position(guest), "3x3/3");
  b.run_round({{"r", job::Invalidate{}}});
  EXPECT_EQ(last(guest)["view"]["events"][0]["cell"], "b2");

  b.run_round({move(guest, "a1", 2)});
  pass_time(poll_interval + sweep_interval, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2 a1");
}

TEST_F(TwoNodes, NeverJudgeAMoveByAnOldCopy) {
  a.run_round({move(host, "b2", 1)});
  b.run_round({move(guest, "a1", 2)});
  EXPECT_EQ(last(guest, "ack"), Message::parse(R"({"type":"ack","id":"a1","refusal":null})"));
  EXPECT_EQ(position(guest), "3x3/3 b2 a1");
}

TEST_F(TwoNodes, CommitOneOfTwoMovesForATurn) {
  b.run_round({{"r", job::Enter{third, "host"}}});
  a.run_round({move(host, "b2", 1)});
  b.run_round({move(third, "a1", 1)});
  EXPECT_EQ(last(third, "ack")["refusal"], "stale-turn");
  EXPECT_EQ(position(third), "3x3/3 b2");
}

TEST_F(TwoNodes, ApplyOnceAMoveWhoseCommitSeemedToFail) {
  store.fault = FaultyStore::Fault::LosesAnswer;
  a.run_round({move(host, "b2", 1)});
  EXPECT_EQ(last(host, "ack"), Message());
  EXPECT_EQ(inbox[host].end()[-2]["id"], "b2");
  EXPECT_EQ(last(host, "error")["retry"], true);
  EXPECT_EQ(position(host), "3x3/3");

  store.fault = FaultyStore::Fault::None;
  a.run_round({{"r", job::Enter{third, "host"}}, move(third, "b2", 1)});
  EXPECT_EQ(last(third, "ack"), Message::parse(R"({"type":"ack","id":"b2","refusal":null})"));
  EXPECT_EQ(position(third), "3x3/3 b2");
}

TEST_F(TwoNodes, PassATurnOnceBetweenThem) {
  a.run_round({move(host, "b2", 1)});
  pass_time(4'900ms, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2");
  pass_time(1s, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2 pass");
  EXPECT_EQ(position(guest), "3x3/3 b2 pass");
}

TEST_F(TwoNodes, ChargeNobodyForAnOutage) {
  a.run_round({move(host, "b2", 1)});
  store.fault = FaultyStore::Fault::Down;
  pass_time(1min, {&a, &b});
  EXPECT_EQ(metrics.database_is_up, 0);
  store.fault = FaultyStore::Fault::None;
  steady += 1h;
  ServiceNode restarted = node(3);
  restarted.run_round({{"r", job::Enter{third, "guest"}}});
  EXPECT_EQ(last(third)["view"]["clock"]["left"], 5'000);
}

TEST_F(TwoNodes, ChargeNobodyWhileTheDatabaseIsLocked) {
  a.run_round({move(host, "b2", 1)});
  store.fault = FaultyStore::Fault::Locked;
  pass_time(10s, {&a});
  EXPECT_EQ(metrics.database_is_up, 0);
  store.fault = FaultyStore::Fault::None;
  a.run_round({{"r", job::Enter{third, ""}}});
  EXPECT_EQ(position(third), "3x3/3 b2");
  EXPECT_EQ(last(third)["view"]["clock"]["left"], 5'000);
}

TEST_F(TwoNodes, SendVisitorsAwayFromANodeThatHasLostTheDatabase) {
  store.fault = FaultyStore::Fault::Down;
  pass_time(2s, {&b});
  EXPECT_EQ(last(guest, "error")["error"], "unavailable");
}

TEST_F(TwoNodes, ChargeNobodyWhileOnlyRoomsCannotBeWritten) {
  a.run_round({move(host, "b2", 1)});
  store.fault = FaultyStore::Fault::RefusesRooms;
  b.run_round({move(guest, "a1", 2)});
  pass_time(1min, {&b});
  EXPECT_EQ(metrics.database_is_up, 0);
  store.fault = FaultyStore::Fault::None;
  b.run_round({{"r", job::Enter{third, "guest"}}});
  EXPECT_EQ(last(third)["view"]["clock"]["left"], 5'000);
}

TEST_F(TwoNodes, ChargeNobodyForASlowCommit) {
  store.during_write = [this] { steady += 2s; };
  a.run_round({move(host, "b2", 1)});
  pass_time(4'900ms, {&a});
  EXPECT_EQ(position(host), "3x3/3 b2");
  pass_time(200ms, {&a});
  EXPECT_EQ(position(host), "3x3/3 b2 pass");
}

TEST_F(TwoNodes, SeldomWriteOnceAloneAndEmpty) {
  ServiceNode restarted = node(3);
  pass_time(node_timeout + 3s, {&restarted});
  store.heartbeats = 0;
  pass_time(4 * Heartbeat::idle_interval, {&restarted});
  EXPECT_EQ(store.heartbeats, 4);
}

TEST_F(TwoNodes, StayMembersWhileBothAreEmpty) {
  ServiceNode first = node(3);
  ServiceNode second = node(4);
  pass_time(node_timeout + 3s, {&first});
  pass_time(2 * Heartbeat::idle_interval, {&first, &second});
  for (int look = 0; look < 20; ++look) {
    pass_time(1s, {&first, &second});
    EXPECT_EQ(store.heartbeat(NodeId{3}, {}).nodes, (std::vector{NodeId{3}, NodeId{4}}));
  }
}

TEST_F(TwoNodes, ShowAPlayerAwayWhenTheirSocketOrTheirNodeHasGone) {
  EXPECT_FALSE(sees_guest_away());
  b.run_round({{"r", job::Leave{guest}}});
  a.run_round({{"r", job::Invalidate{}}});
  EXPECT_TRUE(sees_guest_away());

  b.run_round({{"r", job::Enter{third, "guest"}}});
  a.run_round({{"r", job::Invalidate{}}});
  EXPECT_FALSE(sees_guest_away());
  pass_time(node_timeout + 2s, {&a});
  EXPECT_TRUE(sees_guest_away());
}

TEST_F(TwoNodes, RecordADepartureThatTheDatabaseMissed) {
  store.fault = FaultyStore::Fault::Down;
  b.run_round({{"r", job::Leave{guest}}});
  store.fault = FaultyStore::Fault::None;
  pass_time(6s, {&a, &b});
  EXPECT_TRUE(sees_guest_away());
  EXPECT_EQ(metrics.open_rooms, 0) << "node b, which worked last, has let the room go";
}

TEST_F(TwoNodes, TurnAwayOneWatcherTooManyButNoPlayer) {
  a.run_round({{"r", job::Enter{ClientId{7}, ""}},
               {"r", job::Enter{ClientId{8}, "wrong"}},
               {"r", job::Enter{ClientId{9}, ""}},
               {"r", job::Enter{third, "guest"}}});
  EXPECT_EQ(last(ClientId{8})["you"], nullptr);
  EXPECT_EQ(last(ClientId{9}, "error")["error"], "too-many-watchers");
  EXPECT_EQ(last(third)["you"], "two");
}

TEST_F(TwoNodes, CommitManyRoomsAtOnce) {
  std::vector<Job> jobs;
  for (std::uint64_t i = 10; i < 110; ++i) {
    const RoomOptions new_room{Character::Cat, Shape::classic(), MoveClock::Off};
    jobs.push_back({std::to_string(i), job::Enter{ClientId{i}, "host", new_room}});
  }
  store.commits = 0;
  a.run_round(jobs);
  EXPECT_EQ(store.commits, 1);
  EXPECT_EQ(metrics.rooms_created, 101);
}

TEST_F(TwoNodes, KeepAnIdleRoomForThirtyDays) {
  steady += std::chrono::days(30) - 2h;
  a.run_round({});
  EXPECT_EQ(last(host, "error"), Message());
  steady += 3h;
  a.run_round({});
  EXPECT_EQ(last(host, "error")["error"], "no-such-room");
}

TEST_F(TwoNodes, LeaveADamagedRoomAsItIs) {
  const std::vector<StoredRecord> damaged{{"bad", 1, "{\"version\":1,"}};
  store.write(RecordKind::Room, damaged, std::chrono::floor<std::chrono::seconds>(Instant(steady)));
  a.run_round({{"bad", job::Enter{third, "host",
                                  RoomOptions{Character::Cat, Shape::classic(), MoveClock::Off}}}});
  EXPECT_EQ(last(third, "error")["error"], "damaged-room");
  EXPECT_EQ(store.read(RecordKind::Room, std::vector<RoomId>{"bad"}), damaged);
}

}  // namespace
}  // namespace ttt
