#include <condition_variable>
#include <csignal>
#include <future>
#include <mutex>
#include <set>
#include <sstream>

#include "store/postgres_hosts.hpp"
#include "store/support.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// The rooms that a store has been told of.
class Notifications {
 public:
  ChangeListener listener() {
    return [this](const std::vector<RoomId>& ids) {
      const std::scoped_lock lock(mutex_);
      received_.insert(ids.begin(), ids.end());
      changed_.notify_all();
    };
  }

  /// All that have come, once there are `count` or the timeout has passed.
  std::set<RoomId> wait_for(std::size_t count, Millis timeout = 20s) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return received_.size() >= count; });
    return received_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::set<RoomId> received_;
};

class Postgres : public testing::Test {
 protected:
  /// Evaluates `column` for each session of this test's stores, and joins the results with spaces.
  std::string for_each_session(const std::string& column) const {
    return run_sql(location, "SELECT string_agg(" + column + R"(::text, ' ') FROM pg_stat_activity
        WHERE application_name = current_schema() AND pid <> pg_backend_pid())");
  }

  static void signal_sessions(const std::string& pids, int signal) {
    std::istringstream list(pids);
    for (pid_t pid = 0; list >> pid;) ::kill(pid, signal);
  }

  std::string location = new_postgres_location();
  Notifications notifications;
};

TEST_F(Postgres, NotifiesOfOthersWritesButNotOfItsOwnOrRejectedOnes) {
  const auto store = open_store(location, notifications.listener());
  Notifications others_notifications;
  const auto other = open_store(location, others_notifications.listener());
  put(*store, {"own", 1, ""});
  // Notifications reach all listeners in the same order, so a wrong one would now come before the
  // right one.
  ASSERT_THAT(others_notifications.wait_for(1), ElementsAre("own"));
  put(*other, {"own", 1, "loses"});
  put(*other, {"theirs", 1, ""});
  EXPECT_THAT(notifications.wait_for(1), ElementsAre("theirs"));
}

TEST_F(Postgres, NotifiesOfMoreRoomsThanOneNotificationHolds) {
  const auto store = open_store(location, notifications.listener());
  const auto other = open_store(location, {});
  const auto ids = ids_of(many_rooms(2'000, 1));
  other->write(RecordKind::Room, many_rooms(2'000, 1), noon);
  EXPECT_EQ(notifications.wait_for(ids.size()), std::set(ids.begin(), ids.end()));
}

TEST_F(Postgres, ANotificationThatCannotBeSentDoesNotFailItsWrite) {
  const auto store = open_store(location, {});
  const StoredRecord room{std::string(9'000, 'a'), 1, "its id is too long for a notification"};
  EXPECT_TRUE(put(*store, room));
  EXPECT_THAT(get(*store, {room.id}), ElementsAre(room));
}

TEST_F(Postgres, ConnectionsClosedWhileIdleCostNoFailure) {
  const auto store = open_store(location, notifications.listener());
  const auto other = open_store(location, {});
  for_each_session("pg_terminate_backend(pid, 10000)");

  // Notifications are lost until both are listening again.
  for (int revision = 1; revision < 200 && notifications.wait_for(1, 100ms).empty(); ++revision)
    ASSERT_TRUE(put(*other, {"a", revision, ""}));
  EXPECT_THAT(notifications.wait_for(1, 0ms), ElementsAre("a"));
  EXPECT_THAT(ids_of(get(*store, {"a"})), ElementsAre("a"));
}

TEST_F(Postgres, AConnectionLostMidCallRepeatsAReadButNotAWrite) {
  const auto store = open_store(location, {});
  const auto cut_off = [&](auto call) {
    PostgresConnection holder = PostgresHosts(location).connect();
    holder.run("BEGIN; LOCK TABLE rooms", {});
    auto result = std::async(std::launch::async, call);
    while (run_sql(location, R"(SELECT pg_terminate_backend(pid, 10000) FROM pg_locks
                             WHERE relation = 'rooms'::regclass AND NOT granted)") != "t" &&
           result.wait_for(1ms) != std::future_status::ready) {
    }
    holder.run("ROLLBACK", {});
    return result.get();
  };
  put(*store, {"a", 1, ""});
  EXPECT_THAT(cut_off([&] { return get(*store, {"a"}); }), ElementsAre(StoredRecord{"a", 1, ""}));
  EXPECT_THROW(cut_off([&] { return put(*store, {"a", 2, ""}); }), StoreFailure);
  EXPECT_TRUE(put(*store, {"a", 2, ""}));
}

TEST_F(Postgres, AFrozenServerFailsTheCallAndHoldsUpNothingElse) {
  auto store = open_store(location, {});
  put(*store, {"a", 1, ""});
  const std::string frozen = for_each_session("pid");
  signal_sessions(frozen, SIGSTOP);
  // More than the socket holds, so that even sending has to give up.
  EXPECT_THROW(store->write(RecordKind::Room, many_rooms(20'000, 1), noon), StoreFailure);
  EXPECT_NO_THROW(EXPECT_TRUE(put(*store, {"a", 2, ""})));
  store.reset();
  signal_sessions(frozen, SIGCONT);
}

TEST_F(Postgres, CommitsAreDurableWhateverTheServersDefault) {
  open_store(location, {});
  run_sql(location,
          "ALTER TABLE rooms ADD mode text DEFAULT current_setting('synchronous_commit')");
  for (const auto& [setting, used] : {std::pair{"off", "on"}, {"remote_apply", "remote_apply"}}) {
    put(*open_store(location + "%20--synchronous_commit%3D" + setting, {}), {setting, 1, ""});
    EXPECT_EQ(run_sql(location, "DELETE FROM rooms RETURNING mode"), used);
  }
}

TEST_F(Postgres, AWrongPasswordIsNamedButNotShown) {
  EXPECT_THAT(opening(location + "&password=hunter2"),
              AllOf(fails_with("password authentication failed"), Not(fails_with("hunter2")),
                    fails_with("cannot keep rooms in postgresql://tictactoe@127.0.0.1:")));
}

}  // namespace
}  // namespace ttt
