#include "store/support.hpp"

#include <cstdlib>
#include <random>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "store/postgres_hosts.hpp"

namespace ttt {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            fmt::format("tictactoe-store-{}", std::random_device()())) {
  std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string new_postgres_location() {
  const char* const cluster = std::getenv("TICTACTOE_TEST_POSTGRES");
  if (cluster == nullptr)
    throw Failure("run this through CTest or tools/harness/with-postgres.ts, for a database");
  const std::string name = fmt::format("test_{}", std::random_device()());
  run_sql(cluster, "CREATE SCHEMA " + name);
  return fmt::format("{0}?application_name={1}&options=--search_path%3D{1}", cluster, name);
}

std::string run_sql(const std::string& location, const std::string& sql) {
  if (location.starts_with("postgresql://")) {
    const Rows rows = PostgresHosts(location).connect().run(sql, {});
    return std::string(rows.size() > 0 ? rows.text(0, 0) : "");
  }
  SQLite::Database database(location, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  SQLite::Statement statement(database, sql);
  return statement.executeStep() ? statement.getColumn(0).getString() : "";
}

std::vector<StoredRecord> many_rooms(int count, std::int64_t revision) {
  std::vector<StoredRecord> rooms;
  rooms.reserve(count);
  for (int room = 0; room < count; ++room)
    rooms.push_back({fmt::format("{:020}", room), revision, fmt::format("{:.<1000}", room)});
  return rooms;
}

std::vector<RoomId> ids_of(const std::vector<StoredRecord>& rooms) {
  std::vector<RoomId> ids;
  ids.reserve(rooms.size());
  for (const StoredRecord& room : rooms) ids.push_back(room.id);
  return ids;
}

}  // namespace ttt
