#pragma once

#include <filesystem>

namespace ttt {

/// Where rooms are kept if `--db` does not say: a file in the user's data folder.
std::filesystem::path default_database();

}  // namespace ttt
