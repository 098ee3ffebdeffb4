#pragma once

#include <filesystem>
#include <memory>

#include "store/schema.hpp"
#include "store/store.hpp"

namespace ttt {

/// Rooms in one file, which only its owner may read. It sends no notifications of other processes'
/// writes.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file, Schema schema);

}  // namespace ttt
