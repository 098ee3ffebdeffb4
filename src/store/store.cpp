#include "store/store.hpp"

#include <utility>

#include <fmt/core.h>

#include "store/postgres_store.hpp"
#include "store/postgres_url.hpp"
#include "store/sqlite_store.hpp"

namespace ttt {
namespace {

bool is_postgres(const std::string& place) {
  return place.starts_with("postgresql://") || place.starts_with("postgres://");
}

/// A mistyped URL must not become a file, with the password in its name.
bool is_file(const std::string& place) {
  return place.find(":/") == std::string::npos && place.find("password=") == std::string::npos;
}

}  // namespace

std::unique_ptr<Store> open_store(const std::string& place, ChangeListener on_change) {
  if (is_postgres(place) && !without_secrets(place)) {
    throw UsageError(
        "the database URL cannot be read: write postgresql://USER:PASSWORD@HOST:PORT/NAME, with "
        "any @ / ? & or % in a part of it as %40 %2F %3F %26 or %25");
  }
  if (place.empty() || (!is_postgres(place) && !is_file(place)))
    throw UsageError("the database must be a file, or a URL that starts with postgresql://");

  try {
    if (is_file(place)) return open_sqlite_store(place, current_schema());
    return open_postgres_store(place, current_schema(), std::move(on_change));
  } catch (const Failure& failure) {
    throw Failure(
        fmt::format("cannot keep rooms in {}: {}", describe_store(place), failure.what()));
  }
}

std::string describe_store(const std::string& place) {
  if (is_file(place)) return place;
  return (is_postgres(place) ? without_secrets(place) : std::nullopt).value_or("an unreadable URL");
}

}  // namespace ttt
