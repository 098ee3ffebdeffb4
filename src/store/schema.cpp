#include "store/schema.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "host/failure.hpp"

namespace ttt {
namespace {

// `written` is in seconds since 1970. `time` and `seen` are the nodes' shared time, in
// milliseconds.
constexpr Migration first_tables{
    .sqlite = R"(
      CREATE TABLE rooms (
        id TEXT PRIMARY KEY NOT NULL,
        revision INTEGER NOT NULL,
        written INTEGER NOT NULL,
        state TEXT NOT NULL);
      CREATE INDEX rooms_by_age ON rooms (written);
      CREATE TABLE nodes (id INTEGER PRIMARY KEY, seen INTEGER NOT NULL);
      CREATE TABLE clock (time INTEGER NOT NULL);
      INSERT INTO clock VALUES (0);)",
    // An update skips the indexes if no indexed value changes and its page has room. Hence an index
    // on the day rather than the second, and the fill factor.
    .postgres = R"(
      CREATE TABLE rooms (
        id text COLLATE "C" PRIMARY KEY,
        revision bigint NOT NULL,
        written bigint NOT NULL,
        written_day bigint GENERATED ALWAYS AS (written / 86400) STORED,
        state text NOT NULL) WITH (fillfactor = 60);
      CREATE INDEX rooms_by_age ON rooms (written_day);
      CREATE TABLE nodes (id bigint PRIMARY KEY, seen bigint NOT NULL);
      CREATE TABLE clock (time bigint NOT NULL);
      INSERT INTO clock VALUES (0);)",
};

// It only adds a table, so nodes of the version before can go on serving rooms meanwhile.
constexpr Migration tournaments{
    .sqlite = R"(
      CREATE TABLE tournaments (
        id TEXT PRIMARY KEY NOT NULL,
        revision INTEGER NOT NULL,
        written INTEGER NOT NULL,
        state TEXT NOT NULL);
      CREATE INDEX tournaments_by_age ON tournaments (written);)",
    .postgres = "CREATE TABLE tournaments (LIKE rooms INCLUDING ALL) WITH (fillfactor = 60);",
};

constexpr std::array migrations{first_tables, tournaments};

}  // namespace

Schema current_schema() { return migrations; }

Schema migrations_after(std::int64_t version, Schema schema) {
  if (version < 0) throw Failure(fmt::format("it is damaged: its schema version is {}", version));
  if (std::cmp_greater(version, schema.size())) {
    throw Failure(
        fmt::format("it is from a newer version of tictactoe: its schema is {}, and this one reads "
                    "up to {}",
                    version, schema.size()));
  }
  return schema.subspan(static_cast<std::size_t>(version));
}

}  // namespace ttt
