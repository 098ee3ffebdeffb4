#pragma once

// Matches typed keywords, such as commands and level names, ignoring case and surrounding blanks.

#include <optional>
#include <string>
#include <string_view>

#include "rules/level.hpp"

namespace ttt {

/// Whether `text` is exactly `word`, which must be given in lower case.
bool is_keyword(std::string_view text, std::string_view word);

std::optional<Level> level_named(std::string_view name);
/// "playmate, beginner, easy, medium, hard, master"
std::string level_names();

}  // namespace ttt
