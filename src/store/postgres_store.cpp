#include "store/postgres_store.hpp"

#include <optional>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "store/change_notifier.hpp"
#include "store/postgres_hosts.hpp"

namespace ttt {
namespace {

// These override the server's defaults, so that:
// - commits are durable;
// - a write that loses a race is reported as not stored, and is not an error;
// - the server times out before we do, so abandoned statements do not pile up behind a lock;
// - no query plan is reused from when the table was empty.
constexpr auto session_settings = R"(
    SELECT set_config('synchronous_commit',
                      replace(current_setting('synchronous_commit'), 'off', 'on'), false);
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '3s';
    SET plan_cache_mode = force_custom_plan)";

// Rows are locked in one order, so that two nodes never deadlock.
constexpr auto write_records = R"(
    INSERT INTO {0} (id, revision, state, written)
    SELECT *, $4::bigint
    FROM unnest($1::text[], $2::bigint[], $3::text[]) AS batch (id, revision, state)
    ORDER BY id COLLATE "C"
    ON CONFLICT (id) DO UPDATE
    SET revision = excluded.revision, state = excluded.state, written = excluded.written
    WHERE {0}.revision = excluded.revision - 1
    RETURNING id)";

constexpr auto list_records = R"(
    SELECT id FROM {0} WHERE written_day >= $1::bigint / 86400 AND written >= $1::bigint)";

constexpr auto expire_records = R"(
    DELETE FROM {0} WHERE id = ANY (ARRAY(
      SELECT id FROM {0} WHERE written_day <= $1::bigint / 86400 AND written < $1::bigint
      LIMIT $2::bigint FOR UPDATE SKIP LOCKED))
    RETURNING revision)";

// The UPDATE locks the clock's row, so heartbeats run one at a time and each sees the earlier ones.
constexpr auto heartbeat_script = R"(
    UPDATE clock SET time = greatest(time, {time});
    INSERT INTO nodes (id, seen) SELECT {node}, time FROM clock
    ON CONFLICT (id) DO UPDATE SET seen = excluded.seen;
    DELETE FROM nodes WHERE seen < (SELECT time FROM clock) - {timeout};
    SELECT time, id FROM clock, nodes ORDER BY id)";

// Tables of extensions are left out: they do not mean that another program uses the database.
constexpr auto list_tables = R"(
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND NOT EXISTS (
      SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
    ORDER BY relname <> 'tictactoe_schema')";

PostgresConnection open_session(PostgresHosts& hosts) {
  PostgresConnection connection = hosts.connect();
  connection.run(session_settings, {});
  return connection;
}

/// If it throws, closing the connection undoes all of it.
PostgresConnection migrated(PostgresConnection connection, Schema schema) {
  // The lock makes nodes that start together migrate one at a time.
  connection.run("BEGIN; SELECT pg_advisory_xact_lock(x'54695461'::int)", {});
  if (const Rows tables = connection.run(list_tables, {}); tables.size() == 0) {
    connection.run(
        "CREATE TABLE tictactoe_schema (version integer NOT NULL);"
        "INSERT INTO tictactoe_schema VALUES (0)",
        {});
  } else if (tables.text(0, 0) != "tictactoe_schema") {
    throw Failure("it is another program's database");
  }

  const auto version = connection.run("SELECT max(version) FROM tictactoe_schema", {}).number(0, 0);
  for (const Migration& step : migrations_after(version, schema)) {
    connection.run(std::string(step.postgres), {});
    connection.run("UPDATE tictactoe_schema SET version = version + 1", {});
  }
  connection.run("SELECT FROM rooms, tournaments, nodes, clock LIMIT 0; COMMIT", {});
  return connection;
}

class PostgresStore final : public Store {
 public:
  PostgresStore(const std::string& url, Schema schema, ChangeListener on_change)
      : hosts_(url),
        connection_(migrated(open_session(hosts_), schema)),
        notifier_(hosts_, std::move(on_change)) {}

  std::vector<StoredRecord> read(RecordKind kind, std::span<const RecordId> ids) override {
    if (ids.empty()) return {};
    const std::vector<std::string_view> wanted(ids.begin(), ids.end());
    const Rows rows = run_idempotent(
        fmt::format("SELECT id, revision, state FROM {} WHERE id = ANY ($1)", table_of(kind)),
        Parameters().texts(wanted));
    std::vector<StoredRecord> records;
    records.reserve(rows.size());
    for (int row = 0; row < rows.size(); ++row) {
      records.push_back(
          {RecordId(rows.text(row, 0)), rows.number(row, 1), std::string(rows.text(row, 2))});
    }
    return records;
  }

  std::vector<bool> write(RecordKind kind, std::span<const StoredRecord> records,
                          std::chrono::sys_seconds now) override {
    if (records.empty()) return {};
    std::vector<std::string_view> ids;
    std::vector<std::int64_t> revisions;
    std::vector<std::string_view> states;
    for (const StoredRecord& record : records) {
      ids.push_back(record.id);
      revisions.push_back(record.revision);
      states.push_back(record.state);
    }
    // Never retried: if the first try had committed, the second would wrongly report a conflict.
    const Rows rows = run(fmt::format(write_records, table_of(kind)),
                          Parameters().texts(ids).bigints(revisions).texts(states).bigint(
                              now.time_since_epoch().count()));

    std::unordered_set<std::string_view> written;
    for (int row = 0; row < rows.size(); ++row) written.insert(rows.text(row, 0));
    notifier_.notify(std::vector<RecordId>(written.begin(), written.end()));

    std::vector<bool> stored;
    stored.reserve(ids.size());
    for (const std::string_view id : ids) stored.push_back(written.contains(id));
    return stored;
  }

  std::vector<RecordId> list(RecordKind kind, std::chrono::sys_seconds cutoff) override {
    const Rows rows = run_idempotent(fmt::format(list_records, table_of(kind)),
                                     Parameters().bigint(cutoff.time_since_epoch().count()));
    std::vector<RecordId> ids;
    ids.reserve(rows.size());
    for (int row = 0; row < rows.size(); ++row) ids.emplace_back(rows.text(row, 0));
    return ids;
  }

  int expire(RecordKind kind, std::chrono::sys_seconds cutoff, int limit) override {
    return run_idempotent(fmt::format(expire_records, table_of(kind)),
                          Parameters().bigint(cutoff.time_since_epoch().count()).bigint(limit))
        .size();
  }

  Membership heartbeat(NodeId node, Instant time) override {
    const Rows rows = run_idempotent(fmt::format(heartbeat_script,
                                                 fmt::arg("time", time.time_since_epoch().count()),
                                                 fmt::arg("node", static_cast<std::int64_t>(node)),
                                                 fmt::arg("timeout", node_timeout.count())));
    Membership membership;
    for (int row = 0; row < rows.size(); ++row) {
      membership.time = Instant(Millis(rows.number(row, 0)));
      membership.nodes.push_back(NodeId{rows.number(row, 1)});
    }
    return membership;
  }

  void remove_node(NodeId node) override {
    run_idempotent("DELETE FROM nodes WHERE id = $1",
                   Parameters().bigint(static_cast<std::int64_t>(node)));
  }

 private:
  template <class... Query>
  Rows run(const Query&... query) {
    try {
      if (!connection_ || !connection_->consume_input()) connection_ = open_session(hosts_);
      return connection_->run(query..., Deadline());
    } catch (const StoreFailure&) {
      connection_.reset();
      throw;
    }
  }

  /// Retries once on a new connection, because a silently dropped one is noticed only when it is
  /// used.
  template <class... Query>
  Rows run_idempotent(const Query&... query) {
    const bool was_connected = connection_.has_value();
    try {
      return run(query...);
    } catch (const ConnectionLost&) {
      if (!was_connected) throw;
      return run(query...);
    }
  }

  PostgresHosts hosts_;
  std::optional<PostgresConnection> connection_;
  ChangeNotifier notifier_;
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url, Schema schema,
                                           ChangeListener on_change) {
  return std::make_unique<PostgresStore>(url, schema, std::move(on_change));
}

}  // namespace ttt
