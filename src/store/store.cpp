#include "store/store.hpp"

#include <utility>

#include <fmt/format.h>

#include "store/postgres_store.hpp"
#include "store/postgres_url.hpp"
#include "store/sqlite_store.hpp"

namespace ttt {
namespace {

bool is_postgres(const std::string& location) {
  return location.starts_with("postgresql://") || location.starts_with("postgres://");
}

/// A mistyped URL must not become a file, with the password in its name.
bool is_file(const std::string& location) {
  return location.find(":/") == std::string::npos &&
         location.find("password=") == std::string::npos;
}

}  // namespace

StoreKind store_kind(const std::string& location) {
  if (is_postgres(location) && !without_secrets(location)) {
    throw UsageError(
        "the database URL cannot be read: write postgresql://USER:PASSWORD@HOST:PORT/NAME, with "
        "any @ / ? & or % in a part of it as %40 %2F %3F %26 or %25");
  }
  if (location.empty() || (!is_postgres(location) && !is_file(location)))
    throw UsageError("the database must be a file, or a URL that starts with postgresql://");
  return is_file(location) ? StoreKind::Sqlite : StoreKind::Postgres;
}

std::unique_ptr<Store> open_store(const std::string& location, ChangeListener on_change) {
  const StoreKind kind = store_kind(location);
  try {
    if (kind == StoreKind::Sqlite) return open_sqlite_store(location, current_schema());
    return open_postgres_store(location, current_schema(), std::move(on_change));
  } catch (const Failure& failure) {
    throw Failure(
        fmt::format("cannot keep rooms in {}: {}", describe_store(location), failure.what()));
  }
}

std::string describe_store(const std::string& location) {
  if (is_file(location)) return location;
  return (is_postgres(location) ? without_secrets(location) : std::nullopt)
      .value_or("an unreadable URL");
}

}  // namespace ttt
