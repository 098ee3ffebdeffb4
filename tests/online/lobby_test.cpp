// Two nodes on one real database, with time in the test's hands. The rooms tests do the like with
// real processes; here every race can be run in an exact order.

#include "online/lobby.hpp"

#include <filesystem>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "support/positions.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using Message = nlohmann::json;

constexpr ClientId host{1};
constexpr ClientId guest{2};
constexpr ClientId third{3};

/// A store whose writes can be made to fail, before or after they are committed.
struct FickleStore : Store {
  enum class Fault : std::uint8_t { None, Down, LosesAnswer, RefusesRooms };

  std::vector<StoredRoom> read(std::span<const RoomId> ids) override { return reach().read(ids); }
  std::vector<bool> write(std::span<const StoredRoom> rooms,
                          std::chrono::sys_seconds now) override {
    if (fault == Fault::RefusesRooms) throw StoreFailure("full");
    if (during_write) std::exchange(during_write, nullptr)();
    std::vector<bool> were_stored = reach().write(rooms, now);
    ++commits;
    if (fault == Fault::LosesAnswer) throw StoreFailure("no answer");
    return were_stored;
  }
  int expire(std::chrono::sys_seconds cutoff, int most) override {
    return reach().expire(cutoff, most);
  }
  Roll report(NodeId node, Instant time) override {
    ++reports;
    return reach().report(node, time);
  }
  void retire(NodeId node) override { reach().retire(node); }

  Store& reach() const {
    if (fault == Fault::Down) throw StoreFailure("down");
    return *real;
  }

  std::unique_ptr<Store> real;
  Fault fault = Fault::None;
  std::function<void()> during_write;
  int commits = 0;
  int reports = 0;
};

class TwoNodes : public testing::Test {
 protected:
  TwoNodes() {
    store.real = open_store(folder / "rooms.db", [](const std::vector<RoomId>& /*ids*/) {});
  }
  ~TwoNodes() override { std::filesystem::remove_all(folder); }

  Lobby node(std::int64_t id) {
    const auto calendar = [this] {
      return std::chrono::floor<std::chrono::seconds>(Instant(steady));
    };
    return {store,
            NodeId{id},
            /*max_watchers=*/2,
            {[this] { return steady; }, calendar},
            metrics,
            [this](const Letters& letters) {
              for (const Letter& letter : letters)
                inbox[letter.client].push_back(Message::parse(*letter.text));
            }};
  }

  /// The host on node `a` and the guest on node `b`, with a five-second clock.
  void SetUp() override {
    a.work({{"r", job::Enter{host, "host",
                             RoomPlan{Character::Cat, Shape::classic(), MoveClock::Five}}}});
    b.work({{"r", job::Enter{guest, "guest"}},
            {"r", job::Obey{guest, {"j", command::Join{Character::Dog}}}}});
    pass_time(4s, {&a, &b});
  }

  void pass_time(Millis time, const std::vector<Lobby*>& running) {
    for (const Millis end = steady + time; steady < end; steady += Lobby::sweep_interval) {
      for (Lobby* lobby : running) lobby->work({});
    }
  }

  static Job move(ClientId client, const std::string& cell, std::int64_t turn) {
    return {"r", job::Obey{client, {cell, command::Play{cell_of(cell), TurnId{turn}}}}};
  }

  Message last(ClientId client, const char* type = "room") {
    const auto found =
        std::find_if(inbox[client].rbegin(), inbox[client].rend(),
                     [&](const Message& message) { return message["type"] == type; });
    return found == inbox[client].rend() ? Message() : *found;
  }

  std::string position(ClientId client) { return last(client)["view"]["position"]; }
  bool sees_guest_away() { return last(host)["players"]["two"]["away"]; }

  std::filesystem::path folder = testing::TempDir() + "lobby-" + std::to_string(::getpid());
  FickleStore store;
  Millis steady = 1h;
  Metrics metrics;
  std::map<ClientId, std::vector<Message>> inbox;
  Lobby a = node(1);
  Lobby b = node(2);
};

TEST_F(TwoNodes, ShowAMoveAtTheHintOrElseAtTheNextPoll) {
  a.work({move(host, "b2", 1)});
  EXPECT_EQ(position(guest), "3x3/3");
  b.work({{"r", job::Reread{}}});
  EXPECT_EQ(last(guest)["view"]["events"][0]["cell"], "b2");

  b.work({move(guest, "a1", 2)});
  pass_time(Lobby::poll_interval + Lobby::sweep_interval, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2 a1");
}

TEST_F(TwoNodes, NeverJudgeAMoveByAnOldCopy) {
  a.work({move(host, "b2", 1)});
  b.work({move(guest, "a1", 2)});
  EXPECT_EQ(last(guest, "ack"), Message::parse(R"({"type":"ack","id":"a1","refusal":null})"));
  EXPECT_EQ(position(guest), "3x3/3 b2 a1");
}

TEST_F(TwoNodes, CommitOneOfTwoMovesForATurn) {
  b.work({{"r", job::Enter{third, "host"}}});
  a.work({move(host, "b2", 1)});
  b.work({move(third, "a1", 1)});
  EXPECT_EQ(last(third, "ack")["refusal"], "stale-turn");
  EXPECT_EQ(position(third), "3x3/3 b2");
}

TEST_F(TwoNodes, ApplyOnceAMoveWhoseCommitSeemedToFail) {
  store.fault = FickleStore::Fault::LosesAnswer;
  a.work({move(host, "b2", 1)});
  EXPECT_EQ(last(host, "ack"), Message());
  EXPECT_EQ(inbox[host].end()[-2]["id"], "b2");
  EXPECT_EQ(last(host, "error")["retry"], true);
  EXPECT_EQ(position(host), "3x3/3");

  store.fault = FickleStore::Fault::None;
  a.work({{"r", job::Enter{third, "host"}}, move(third, "b2", 1)});
  EXPECT_EQ(last(third, "ack"), Message::parse(R"({"type":"ack","id":"b2","refusal":null})"));
  EXPECT_EQ(position(third), "3x3/3 b2");
}

TEST_F(TwoNodes, PassATurnOnceBetweenThem) {
  a.work({move(host, "b2", 1)});
  pass_time(4'900ms, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2");
  pass_time(1s, {&a, &b});
  EXPECT_EQ(position(host), "3x3/3 b2 pass");
  EXPECT_EQ(position(guest), "3x3/3 b2 pass");
}

TEST_F(TwoNodes, ChargeNobodyForAnOutage) {
  a.work({move(host, "b2", 1)});
  store.fault = FickleStore::Fault::Down;
  pass_time(1min, {&a, &b});
  EXPECT_EQ(metrics.database_is_up, 0);
  store.fault = FickleStore::Fault::None;
  steady += 1h;
  Lobby restarted = node(3);
  restarted.work({{"r", job::Enter{third, "guest"}}});
  EXPECT_EQ(last(third)["view"]["clock"]["left"], 5'000);
}

TEST_F(TwoNodes, SendVisitorsAwayFromANodeThatHasLostTheDatabase) {
  store.fault = FickleStore::Fault::Down;
  pass_time(2s, {&b});
  EXPECT_EQ(last(guest, "error")["error"], "unavailable");
}

TEST_F(TwoNodes, ChargeNobodyWhileOnlyRoomsCannotBeWritten) {
  a.work({move(host, "b2", 1)});
  store.fault = FickleStore::Fault::RefusesRooms;
  b.work({move(guest, "a1", 2)});
  pass_time(1min, {&b});
  EXPECT_EQ(metrics.database_is_up, 0);
  store.fault = FickleStore::Fault::None;
  b.work({{"r", job::Enter{third, "guest"}}});
  EXPECT_EQ(last(third)["view"]["clock"]["left"], 5'000);
}

TEST_F(TwoNodes, ChargeNobodyForASlowCommit) {
  store.during_write = [this] { steady += 2s; };
  a.work({move(host, "b2", 1)});
  pass_time(4'900ms, {&a});
  EXPECT_EQ(position(host), "3x3/3 b2");
  pass_time(200ms, {&a});
  EXPECT_EQ(position(host), "3x3/3 b2 pass");
}

TEST_F(TwoNodes, SeldomWriteOnceAloneAndEmpty) {
  Lobby restarted = node(3);
  pass_time(node_patience + 3s, {&restarted});
  store.reports = 0;
  pass_time(4 * Lobby::idle_report_interval, {&restarted});
  EXPECT_EQ(store.reports, 4);
}

TEST_F(TwoNodes, StayOnTheRollWhileBothAreEmpty) {
  Lobby first = node(3);
  Lobby second = node(4);
  pass_time(node_patience + 3s, {&first});
  pass_time(2 * Lobby::idle_report_interval, {&first, &second});
  for (int look = 0; look < 20; ++look) {
    pass_time(1s, {&first, &second});
    EXPECT_EQ(store.report(NodeId{3}, {}).nodes, (std::vector{NodeId{3}, NodeId{4}}));
  }
}

TEST_F(TwoNodes, ShowAPlayerAwayWhenTheirSocketOrTheirNodeHasGone) {
  EXPECT_FALSE(sees_guest_away());
  b.work({{"r", job::Leave{guest}}});
  a.work({{"r", job::Reread{}}});
  EXPECT_TRUE(sees_guest_away());

  b.work({{"r", job::Enter{third, "guest"}}});
  a.work({{"r", job::Reread{}}});
  EXPECT_FALSE(sees_guest_away());
  pass_time(node_patience + 2s, {&a});
  EXPECT_TRUE(sees_guest_away());
}

TEST_F(TwoNodes, RecordALeavingThatTheDatabaseMissed) {
  store.fault = FickleStore::Fault::Down;
  b.work({{"r", job::Leave{guest}}});
  store.fault = FickleStore::Fault::None;
  pass_time(6s, {&a, &b});
  EXPECT_TRUE(sees_guest_away());
  EXPECT_EQ(metrics.open_rooms, 0) << "node b, which worked last, has let the room go";
}

TEST_F(TwoNodes, TurnAwayOneWatcherTooManyButNoPlayer) {
  a.work({{"r", job::Enter{ClientId{7}, ""}},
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
    const RoomPlan plan{Character::Cat, Shape::classic(), MoveClock::Off};
    jobs.push_back({std::to_string(i), job::Enter{ClientId{i}, "host", plan}});
  }
  store.commits = 0;
  a.work(jobs);
  EXPECT_EQ(store.commits, 1);
  EXPECT_EQ(metrics.rooms_created, 101);
}

TEST_F(TwoNodes, KeepAnIdleRoomForThirtyDays) {
  steady += std::chrono::days(30) - 2h;
  a.work({});
  EXPECT_EQ(last(host, "error"), Message());
  steady += 3h;
  a.work({});
  EXPECT_EQ(last(host, "error")["error"], "no-such-room");
}

TEST_F(TwoNodes, LeaveADamagedRoomAsItIs) {
  const std::vector<StoredRoom> damaged{{"bad", 1, "{\"version\":1,"}};
  store.write(damaged, std::chrono::floor<std::chrono::seconds>(Instant(steady)));
  a.work({{"bad",
           job::Enter{third, "host", RoomPlan{Character::Cat, Shape::classic(), MoveClock::Off}}}});
  EXPECT_EQ(last(third, "error")["error"], "damaged-room");
  EXPECT_EQ(store.read(std::vector<RoomId>{"bad"}), damaged);
}

}  // namespace
}  // namespace ttt
