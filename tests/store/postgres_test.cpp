#include <condition_variable>
#include <csignal>
#include <future>
#include <mutex>
#include <set>
#include <sstream>

#include "store/places.hpp"
#include "store/postgres_connection.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// The rooms that a store has been told of.
class Hints {
 public:
  ChangeListener listener() {
    return [this](const std::vector<RoomId>& ids) {
      const std::scoped_lock lock(mutex_);
      heard_.insert(ids.begin(), ids.end());
      changed_.notify_all();
    };
  }

  /// All that have come, once there are `count` or the patience has run out.
  std::set<RoomId> wait_for(std::size_t count, Millis patience = 20s) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return heard_.size() >= count; });
    return heard_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::set<RoomId> heard_;
};

class Postgres : public testing::Test {
 protected:
  /// Of each server process that serves this test's stores, gives `column`, with spaces between.
  std::string for_each_session(const std::string& column) const {
    return run_sql(place, "SELECT string_agg(" + column + R"(::text, ' ') FROM pg_stat_activity
        WHERE application_name = current_schema() AND pid <> pg_backend_pid())");
  }

  static void signal_sessions(const std::string& pids, int signal) {
    std::istringstream list(pids);
    for (pid_t pid = 0; list >> pid;) ::kill(pid, signal);
  }

  std::string place = new_postgres_place();
  Hints hints;
};

TEST_F(Postgres, HintsAtOthersWritesButNotAtItsOwnOrLostOnes) {
  const auto store = open_store(place, hints.listener());
  Hints others_hints;
  const auto other = open_store(place, others_hints.listener());
  put(*store, {"own", 1, ""});
  // Hints come in one order for all, so a wrong one would now come before the right one.
  ASSERT_THAT(others_hints.wait_for(1), ElementsAre("own"));
  put(*other, {"own", 1, "loses"});
  put(*other, {"theirs", 1, ""});
  EXPECT_THAT(hints.wait_for(1), ElementsAre("theirs"));
}

TEST_F(Postgres, HintsAtMoreRoomsThanOneNotificationHolds) {
  const auto store = open_store(place, hints.listener());
  const auto other = open_store(place, {});
  const auto ids = ids_of(many_rooms(2'000, 1));
  other->write(many_rooms(2'000, 1), noon);
  EXPECT_EQ(hints.wait_for(ids.size()), std::set(ids.begin(), ids.end()));
}

TEST_F(Postgres, AHintThatCannotBeSentDoesNotFailItsWrite) {
  const auto store = open_store(place, {});
  const StoredRoom room{std::string(9'000, 'a'), 1, "its id is too long for a notification"};
  EXPECT_TRUE(put(*store, room));
  EXPECT_THAT(get(*store, {room.id}), ElementsAre(room));
}

TEST_F(Postgres, ConnectionsClosedWhileIdleCostNoFailure) {
  const auto store = open_store(place, hints.listener());
  const auto other = open_store(place, {});
  for_each_session("pg_terminate_backend(pid, 10000)");

  // Hints are lost until both are listening again.
  for (int revision = 1; revision < 200 && hints.wait_for(1, 100ms).empty(); ++revision)
    ASSERT_TRUE(put(*other, {"a", revision, ""}));
  EXPECT_THAT(hints.wait_for(1, 0ms), ElementsAre("a"));
  EXPECT_THAT(ids_of(get(*store, {"a"})), ElementsAre("a"));
}

TEST_F(Postgres, AConnectionLostMidCallRepeatsAReadButNotAWrite) {
  const auto store = open_store(place, {});
  const auto cut_off = [&](auto call) {
    PostgresConnection holder(place, {});
    holder.run("BEGIN; LOCK TABLE rooms", {});
    auto result = std::async(std::launch::async, call);
    while (run_sql(place, R"(SELECT pg_terminate_backend(pid, 10000) FROM pg_locks
                             WHERE relation = 'rooms'::regclass AND NOT granted)") != "t" &&
           result.wait_for(1ms) != std::future_status::ready) {
    }
    holder.run("ROLLBACK", {});
    return result.get();
  };
  put(*store, {"a", 1, ""});
  EXPECT_THAT(cut_off([&] { return get(*store, {"a"}); }), ElementsAre(StoredRoom{"a", 1, ""}));
  EXPECT_THROW(cut_off([&] { return put(*store, {"a", 2, ""}); }), StoreFailure);
  EXPECT_TRUE(put(*store, {"a", 2, ""}));
}

TEST_F(Postgres, AFrozenServerFailsTheCallAndHoldsUpNothingElse) {
  auto store = open_store(place, {});
  put(*store, {"a", 1, ""});
  const std::string frozen = for_each_session("pid");
  signal_sessions(frozen, SIGSTOP);
  // More than the socket holds, so that even sending has to give up.
  EXPECT_THROW(store->write(many_rooms(20'000, 1), noon), StoreFailure);
  EXPECT_NO_THROW(EXPECT_TRUE(put(*store, {"a", 2, ""})));
  store.reset();
  signal_sessions(frozen, SIGCONT);
}

TEST_F(Postgres, CommitsAreDurableWhateverTheServersDefault) {
  open_store(place, {});
  run_sql(place, "ALTER TABLE rooms ADD mode text DEFAULT current_setting('synchronous_commit')");
  for (const auto& [setting, used] : {std::pair{"off", "on"}, {"remote_apply", "remote_apply"}}) {
    put(*open_store(place + "%20--synchronous_commit%3D" + setting, {}), {setting, 1, ""});
    EXPECT_EQ(run_sql(place, "DELETE FROM rooms RETURNING mode"), used);
  }
}

TEST_F(Postgres, AWrongPasswordIsNamedButNotShown) {
  EXPECT_THAT(opening(place + "&password=hunter2"),
              AllOf(fails_with("password authentication failed"), Not(fails_with("hunter2")),
                    fails_with("cannot keep rooms in postgresql://tictactoe@127.0.0.1:")));
}

}  // namespace
}  // namespace ttt
