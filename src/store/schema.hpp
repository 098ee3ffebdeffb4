#pragma once

// The tables of both databases, as the steps that build them. A database's schema version is the
// number of steps that it has taken.

#include <cstdint>
#include <span>
#include <string_view>

namespace ttt {

struct Migration {
  std::string_view sqlite;
  std::string_view postgres;
};

using Schema = std::span<const Migration>;

/// A released step never changes: add another.
Schema current_schema();

/// The steps that a database at `version` has yet to take. Throws Failure if it is past them all.
Schema steps_after(std::int64_t version, Schema schema);

}  // namespace ttt
