#pragma once

#include <memory>
#include <string>

#include "store/schema.hpp"
#include "store/store.hpp"

namespace ttt {

/// Rooms in a database that several nodes may share. It keeps two connections: one for the calls,
/// and one for notifications.
std::unique_ptr<Store> open_postgres_store(const std::string& url, Schema schema,
                                           ChangeListener on_change);

}  // namespace ttt
