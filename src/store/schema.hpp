#pragma once

// The tables of both databases, as a list of migrations. A database's schema version is the number
// of migrations that have been applied to it.

#include <cstdint>
#include <span>
#include <string_view>

namespace ttt {

struct Migration {
  std::string_view sqlite;
  std::string_view postgres;
};

using Schema = std::span<const Migration>;

/// A released migration never changes: add another.
Schema current_schema();

/// The migrations that a database at `version` still needs. Throws Failure if it is newer than
/// `schema`.
Schema migrations_after(std::int64_t version, Schema schema);

}  // namespace ttt
