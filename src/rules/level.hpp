#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/rules.hpp"

namespace ttt {

/// How well the computer plays. The match chooses a level and the engine plays it; it is declared
/// here because neither of them may depend on the other.
enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Master };

inline constexpr std::array all_levels{Level::Beginner, Level::Easy, Level::Medium, Level::Hard,
                                       Level::Master};

/// "beginner", "easy", "medium", "hard" or "master".
std::string_view to_string(Level level);
std::optional<Level> parse_level(std::string_view name);

/// Whether Master is proved never to lose a game by these rules, however slow the device.
bool master_is_unbeatable(Rules rules, bool moves_first);

}  // namespace ttt
