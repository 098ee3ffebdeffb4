#pragma once

// Words as people type them on the command line.

#include <optional>
#include <string>
#include <string_view>

#include "rules/level.hpp"

namespace ttt {

/// Whether `text` is just `word`, in either case and with any blanks around it.
bool says(std::string_view text, std::string_view word);

std::optional<Level> level_named(std::string_view name);
/// "beginner, easy, medium, hard, master"
std::string level_names();

}  // namespace ttt
