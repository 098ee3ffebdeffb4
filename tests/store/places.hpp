#pragma once

// Empty places for a store, and the small vocabulary that the stores' tests share.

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
std::string new_postgres_place();

/// Runs SQL in either kind of place, and gives the first value that it returns, if any.
std::string run_sql(const std::string& place, const std::string& sql);

inline constexpr std::chrono::sys_seconds noon{std::chrono::hours(500'004)};

inline bool put(Store& store, const StoredRoom& room, std::chrono::sys_seconds now = noon) {
  return store.write(std::span(&room, 1), now).at(0);
}

inline std::vector<StoredRoom> get(Store& store, const std::vector<RoomId>& ids) {
  return store.read(ids);
}

/// Rooms of a kilobyte each, with ids as long as real ones.
std::vector<StoredRoom> many_rooms(int count, std::int64_t revision);
std::vector<RoomId> ids_of(const std::vector<StoredRoom>& rooms);

template <class Error = Failure>
auto fails_with(const std::string& text) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(text));
}

/// What to pass to `fails_with`, to see why a place is refused.
inline auto opening(std::string place) {
  return [place = std::move(place)] { open_store(place, {}); };
}

}  // namespace ttt
