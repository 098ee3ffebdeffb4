#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace ttt {

bool is_program(const std::filesystem::path& path);

/// The program that a shell would run for `name`: a name without a slash is looked for in PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

}  // namespace ttt
