// What store.hpp promises, on both databases.

#include <algorithm>
#include <future>
#include <latch>
#include <random>

#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"
#include "store/support.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr NodeId ann{11};
constexpr NodeId bob{(std::int64_t{1} << 53) - 1};

class AnyStore : public testing::TestWithParam<std::string> {
 protected:
  static bool is_sqlite() { return GetParam() == "SQLite"; }

  std::unique_ptr<Store> open() const { return open_store(location, {}); }

  /// As a later version of the program would, whose schema has these further steps.
  std::unique_ptr<Store> open_later(std::initializer_list<std::string_view> steps) const {
    std::vector<Migration> schema(current_schema().begin(), current_schema().end());
    for (const std::string_view sql : steps) schema.push_back({sql, sql});
    return is_sqlite() ? open_sqlite_store(location, schema)
                       : open_postgres_store(location, schema, {});
  }

  ScratchFolder folder;
  std::string location = is_sqlite() ? (folder / "rooms.db").string() : new_postgres_location();
};

/// The results of `work(0)` to `work(count - 1)`, each on its own thread, all started together.
template <class Work>
auto all_at_once(int count, Work work) {
  std::latch start(count);
  std::vector<std::future<decltype(work(0))>> running;
  running.reserve(count);
  for (int each = 0; each < count; ++each) {
    running.push_back(std::async(std::launch::async, [&, each] {
      start.arrive_and_wait();
      return work(each);
    }));
  }
  std::vector<decltype(work(0))> results;
  results.reserve(count);
  for (auto& result : running) results.push_back(result.get());
  return results;
}

TEST_P(AnyStore, ReadsTheRoomsThatExist) {
  const auto store = open();
  const std::vector<StoredRecord> rooms{{"a", 1, "first"}, {"b", 1, "second"}, {"c", 1, "third"}};
  EXPECT_THAT(store->write(RecordKind::Room, rooms, noon), ElementsAre(true, true, true));
  EXPECT_THAT(get(*store, {"c", "missing", "a", "B"}), UnorderedElementsAre(rooms[0], rooms[2]));
}

TEST_P(AnyStore, KeepsTournamentsApartFromRoomsAndListsTheRecentOnes) {
  const auto store = open();
  const std::vector<StoredRecord> records{{"old", 1, "first"}, {"new", 1, "second"}};
  store->write(RecordKind::Tournament, std::span(records).first(1), noon - 1s);
  store->write(RecordKind::Tournament, std::span(records).last(1), noon);
  EXPECT_THAT(store->write(RecordKind::Tournament, records, noon), ElementsAre(false, false));
  EXPECT_THAT(get(*store, {"old", "new"}), IsEmpty());
  EXPECT_THAT(store->list(RecordKind::Tournament, noon), ElementsAre("new"));
  EXPECT_EQ(store->expire(RecordKind::Tournament, noon, 10), 1);
  EXPECT_THAT(store->read(RecordKind::Tournament, ids_of(records)), ElementsAre(records[1]));
}

TEST_P(AnyStore, TakesEmptyBatches) {
  const auto store = open();
  EXPECT_THAT(store->write(RecordKind::Room, {}, noon), IsEmpty());
  EXPECT_THAT(store->read(RecordKind::Room, {}), IsEmpty());
}

TEST_P(AnyStore, TextComesBackAsItWent) {
  const auto store = open();
  for (const std::string text : {"", "NULL", "007", R"({"a":"\"b\\",'c'}; --)", " Õie\n李 "}) {
    const StoredRecord room{text, 1, text};
    EXPECT_TRUE(put(*store, room));
    EXPECT_THAT(get(*store, {text}), ElementsAre(room));
  }
}

TEST_P(AnyStore, WritesOnlyOnTopOfTheRevisionBefore) {
  const auto store = open();
  put(*store, {"a", 1, "one"});
  EXPECT_FALSE(put(*store, {"a", 1, "made again"}));
  EXPECT_FALSE(put(*store, {"a", 3, "skips"}));
  EXPECT_TRUE(put(*store, {"a", 2, "two"}));
  EXPECT_FALSE(put(*store, {"a", 2, "late"}));
  EXPECT_THAT(get(*store, {"a"}), ElementsAre(StoredRecord{"a", 2, "two"}));
}

TEST_P(AnyStore, StoresAMissingRoomAtAnyRevision) {
  const auto store = open();
  const StoredRecord room{"a", std::int64_t{1} << 40, "expired while open"};
  EXPECT_TRUE(put(*store, room));
  EXPECT_THAT(get(*store, {"a"}), ElementsAre(room));
}

TEST_P(AnyStore, ALostRaceDoesNotHoldUpTheRestOfItsBatch) {
  const auto store = open();
  put(*store, {"a", 1, "old"});
  put(*store, {"m", 1, "old"});
  const std::vector<StoredRecord> batch{{"z", 1, "new"}, {"m", 2, "new"}, {"a", 1, "new"}};
  EXPECT_THAT(store->write(RecordKind::Room, batch, noon), ElementsAre(true, true, false));
  EXPECT_THAT(get(*store, {"a", "m", "z"}),
              UnorderedElementsAre(StoredRecord{"a", 1, "old"}, batch[1], batch[0]));
}

TEST_P(AnyStore, AFailedBatchStoresNothingAndQuotesNothing) {
  const auto store =
      open_later({"ALTER TABLE rooms ADD COLUMN spare INTEGER DEFAULT 0"
                  " CONSTRAINT short CHECK (length(state) < 5)"});
  const std::vector<StoredRecord> batch{{"a", 1, "fine"}, {"secret-id", 1, "secret text"}};
  EXPECT_THAT([&] { store->write(RecordKind::Room, batch, noon); },
              AllOf(fails_with<StoreFailure>("short"), Not(fails_with<StoreFailure>("secret"))));
  EXPECT_THAT(store->read(RecordKind::Room, ids_of(batch)), IsEmpty());
  EXPECT_TRUE(put(*store, batch[0]));
}

TEST_P(AnyStore, TakesThousandsOfRoomsAtOnce) {
  const auto store = open();
  const auto rooms = many_rooms(5'000, 1);
  EXPECT_EQ(store->write(RecordKind::Room, rooms, noon), std::vector(rooms.size(), true));
  auto stored = store->read(RecordKind::Room, ids_of(rooms));
  std::ranges::sort(stored, {}, &StoredRecord::id);
  EXPECT_TRUE(stored == rooms);
}

TEST_P(AnyStore, RoomsAndTimeOutlastTheProcess) {
  put(*open(), {"a", 1, "kept"});
  open()->heartbeat(ann, Instant(9s));
  EXPECT_THAT(get(*open(), {"a"}), ElementsAre(StoredRecord{"a", 1, "kept"}));
  EXPECT_EQ(open()->heartbeat(bob, Instant()).time, Instant(9s));
}

TEST_P(AnyStore, OfWritersThatRaceExactlyOneWinsEachRoom) {
  constexpr int writers = 4;
  const auto stores = all_at_once(writers, [&](int) { return open(); });
  for (int revision = 1; revision <= 10; ++revision) {
    const auto rooms = many_rooms(100, revision);
    const auto wins = all_at_once(writers, [&](int writer) {
      // In different orders, which would deadlock a store that locked rows as they came.
      auto batch = rooms;
      std::ranges::shuffle(batch, std::mt19937(revision * writers + writer));
      for (StoredRecord& room : batch) room.state = std::to_string(writer);
      const auto stored = stores[writer]->write(RecordKind::Room, batch, noon);
      std::vector<StoredRecord> won;
      for (std::size_t each = 0; each < batch.size(); ++each)
        if (stored[each]) won.push_back(batch[each]);
      return won;
    });

    std::vector<StoredRecord> claimed;
    for (const auto& won : wins) claimed.insert(claimed.end(), won.begin(), won.end());
    ASSERT_EQ(claimed.size(), rooms.size());
    ASSERT_THAT(stores[0]->read(RecordKind::Room, ids_of(rooms)),
                testing::UnorderedElementsAreArray(claimed));
  }
}

TEST_P(AnyStore, ExpiresByTheLastWriteThatSucceeded) {
  const auto store = open();
  put(*store, {"last week", 1, ""}, noon - 24h * 7);
  put(*store, {"just before", 1, ""}, noon - 1s);
  put(*store, {"just before", 1, "lost the race"}, noon + 1h);
  put(*store, {"on the dot", 1, ""}, noon);
  put(*store, {"played again", 1, ""}, noon - 24h * 7);
  put(*store, {"played again", 2, ""}, noon + 1s);

  EXPECT_EQ(store->expire(RecordKind::Room, noon, 100), 2);
  EXPECT_THAT(ids_of(get(*store, {"last week", "just before", "on the dot", "played again"})),
              UnorderedElementsAre("on the dot", "played again"));
}

TEST_P(AnyStore, ExpiresNoMoreThanAsked) {
  const auto store = open();
  store->write(RecordKind::Room, many_rooms(5, 1), noon);
  for (const int count : {2, 2, 1, 0})
    EXPECT_EQ(store->expire(RecordKind::Room, noon + 1s, 2), count);
}

TEST_P(AnyStore, TheSharedTimeStartsAtZeroAndNeverGoesBack) {
  const auto store = open();
  EXPECT_EQ(store->heartbeat(ann, Instant(-1s)).time, Instant());
  EXPECT_EQ(store->heartbeat(ann, Instant(24h * 400)).time, Instant(24h * 400));
  EXPECT_EQ(open()->heartbeat(bob, Instant(1s)).time, Instant(24h * 400));
}

TEST_P(AnyStore, ASilentNodeIsNoMemberUntilItsNextHeartbeat) {
  const auto store = open();
  const Instant start(1min);
  store->heartbeat(bob, start);
  EXPECT_THAT(store->heartbeat(ann, start + node_timeout).nodes, ElementsAre(ann, bob));
  EXPECT_THAT(store->heartbeat(ann, start + node_timeout + 1ms).nodes, ElementsAre(ann));
  EXPECT_THAT(store->heartbeat(bob, Instant()).nodes, ElementsAre(ann, bob));
}

TEST_P(AnyStore, ARemovedNodeLeavesAtOnceAndItsTimeStays) {
  const auto store = open();
  store->heartbeat(ann, Instant(3s));
  store->remove_node(ann);
  store->remove_node(ann);
  const Membership membership = store->heartbeat(bob, Instant());
  EXPECT_THAT(membership.nodes, ElementsAre(bob));
  EXPECT_EQ(membership.time, Instant(3s));
}

TEST_P(AnyStore, AnOlderSchemaTakesEachNewStepOnceAndInOrder) {
  put(*open(), {"a", 1, "old"});
  const auto stores = all_at_once(3, [&](int) {
    return open_later(
        {"UPDATE rooms SET state = state || ' newer'", "UPDATE rooms SET state = state || '!'"});
  });
  EXPECT_THAT(get(*stores[0], {"a"}), ElementsAre(StoredRecord{"a", 1, "old newer!"}));
}

TEST_P(AnyStore, AMigrationThatFailsChangesNothing) {
  put(*open(), {"a", 1, "old"});
  const auto migrate = [&] { open_later({"DELETE FROM rooms", "DROP TABLE absent"}); };
  EXPECT_THAT(migrate, fails_with("absent"));
  EXPECT_THAT(get(*open(), {"a"}), ElementsAre(StoredRecord{"a", 1, "old"}));
}

TEST_P(AnyStore, ANewerSchemaIsRefused) {
  constexpr std::string_view step = "CREATE TABLE trophies (id INTEGER)";
  put(*open_later({step}), {"a", 1, "new"});
  EXPECT_THAT(opening(location), fails_with("from a newer version of tictactoe"));
  EXPECT_THAT(get(*open_later({step}), {"a"}), ElementsAre(StoredRecord{"a", 1, "new"}));
}

TEST_P(AnyStore, AnotherProgramsDatabaseIsRefused) {
  run_sql(location, "CREATE TABLE guests (name TEXT)");
  EXPECT_THAT(opening(location), fails_with("another program's database"));
  EXPECT_ANY_THROW(run_sql(location, "SELECT * FROM rooms"));
}

TEST_P(AnyStore, AMissingTableIsRefused) {
  open();
  run_sql(location, "DROP TABLE nodes");
  EXPECT_THAT(opening(location), fails_with("nodes"));
}

INSTANTIATE_TEST_SUITE_P(Both, AnyStore, testing::Values("SQLite", "PostgreSQL"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace ttt
