#pragma once

// Empty databases, and the helpers that the stores' tests share.

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "store/store.hpp"

namespace ttt {

/// An empty folder, removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

/// The URL of an empty schema in the throwaway cluster. Throws if there is no such cluster.
std::string new_postgres_location();

/// Runs SQL in either kind of database, and gives the first value that it returns, if any.
std::string run_sql(const std::string& location, const std::string& sql);

inline constexpr std::chrono::sys_seconds noon{std::chrono::hours(500'004)};

inline bool put(Store& store, const StoredRecord& room, std::chrono::sys_seconds now = noon) {
  return store.write(RecordKind::Room, std::span(&room, 1), now).at(0);
}

inline std::vector<StoredRecord> get(Store& store, const std::vector<RoomId>& ids) {
  return store.read(RecordKind::Room, ids);
}

/// Rooms of a kilobyte each, with ids as long as real ones.
std::vector<StoredRecord> many_rooms(int count, std::int64_t revision);
std::vector<RoomId> ids_of(const std::vector<StoredRecord>& rooms);

template <class Error = Failure>
auto fails_with(const std::string& text) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(text));
}

/// What to pass to `fails_with`, to see why a location is refused.
inline auto opening(std::string location) {
  return [location = std::move(location)] { open_store(location, {}); };
}

}  // namespace ttt
